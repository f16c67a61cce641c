import pytest

from wordindex import InputError
from wordindex.data.topics import written_topics


@pytest.mark.parametrize("subject", ["girls", "chicks", "Islam", "zzzz", "!!!"])
@pytest.mark.parametrize("age", [None, 8])
def test_a_topic_that_is_not_written_is_refused(bundled, subject, age):
    for question in (bundled.words, bundled.make_search):
        with pytest.raises(InputError, match="--theme or --theme-text") as refusal:
            question(topic=subject, age=age)
        offered = refusal.value.message.values["others"]
        assert offered
        assert set(offered) <= {topic.names[0] for topic in written_topics("en")}


@pytest.mark.parametrize(
    ("subject", "nearest"),
    [("dinosuars", "dinosaurs"), ("sharks", "ocean"), ("saxophone", "music")],
)
def test_the_refusal_names_the_nearest_topic_first(bundled, subject, nearest):
    with pytest.raises(InputError, match=f"try {nearest}"):
        bundled.words(topic=subject)
