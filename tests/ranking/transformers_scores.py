"""The scores that our model must match: `python -m tests.ranking.transformers_scores`. Needs torch and transformers."""

import json
import math
from pathlib import Path

from wordindex.ranking.caption import DEFAULT_MODEL

SCORES = Path(__file__).with_suffix(".json")
ENDINGS = {
    "The kennel was busiest during summer's": [" dog days.", " dog dais.", " say gods."],
    "The dock workers felt a lot of": [" pier pressure.", " peer pressure.", " ripe pressure."],
}


def main():
    import torch
    import transformers

    tokenizer = transformers.AutoTokenizer.from_pretrained(DEFAULT_MODEL)
    model = transformers.AutoModelForCausalLM.from_pretrained(DEFAULT_MODEL, dtype=torch.float32)

    def log10_likelihood(lead, ending):
        before, after = (tokenizer.encode(text, add_special_tokens=False) for text in (lead, ending))
        with torch.no_grad():
            logits = model(torch.tensor([[model.config.bos_token_id, *before, *after]])).logits[0].log_softmax(-1)
        return round(sum(logits[len(before) + at, token].item() for at, token in enumerate(after)) / math.log(10), 4)

    scores = {lead: {ending: log10_likelihood(lead, ending) for ending in own} for lead, own in ENDINGS.items()}
    SCORES.write_text(json.dumps({"transformers": transformers.__version__, "scores": scores}, indent=2) + "\n")


if __name__ == "__main__":
    main()
