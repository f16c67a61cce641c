import copy
import pickle
import re

from tests.conftest import ROOT
from wordindex import InputError
from wordindex.core.messages import Message
from wordindex.web.wording import CONTROLS, as_control


def test_a_reason_is_data_that_each_front_end_words(bundled):
    reason = bundled.ladder("Paris", "pairs").reason
    assert (reason.code, reason.options) == ("unknown_word", ["names", "allow_unknown"])
    assert reason == '"Paris" is a name; --names allows it. --allow-unknown accepts it as an end word.'
    assert reason.worded(as_control).startswith('"Paris" is a name; “Names and abbreviations” allows it.')


def test_advice_that_a_front_end_cannot_follow_is_left_out(bundled):
    assert bundled.match("kb").reason.worded(as_control) == '"kb" is hidden as a stopword on the default stop list.'


def test_a_users_text_is_never_a_template():
    assert Message("code", "{word}[; <names>]", word="{word} <all> [a]").worded(lambda _: None) == "{word} <all> [a]"


def test_messages_and_errors_can_be_copied_and_sent_between_processes():
    error = InputError.of("code", "{size:count letter}", "field", size=2)
    for other in (copy.deepcopy(error), pickle.loads(pickle.dumps(error))):
        assert (str(other), other.message.values, other.field) == ("2 letters", {"size": 2}, "field")


def test_each_control_that_a_message_may_name_is_on_a_page():
    pages = "".join(path.read_text("utf-8") for path in ROOT.glob("wordindex/**/*.html"))
    assert [
        label for label in CONTROLS.values() if not re.search(rf">\s*{re.escape(label)}( \(optional\))?\s*<", pages)
    ] == []


def test_each_control_of_a_solver_can_be_named():
    pages = [*ROOT.glob("wordindex/puzzles/*/page.html"), ROOT / "wordindex/web/templates/word-options.html"]
    names = {name for path in pages for name in re.findall(r' name="(\w+)"', path.read_text("utf-8"))}
    assert names - CONTROLS.keys() == set()
