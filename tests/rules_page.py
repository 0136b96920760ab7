"""Prints docs/rules.md from the rules that are built into snvcc."""

import itertools
import json

from support import SNVCC, output_of

INTRODUCTION = """# Rules

Generated from `rules/` by `make rules-page`. `snvcc --rules NAME` shows a rule's patterns and
examples, and the setting `disable` switches it off. The scopes are described in the
[reference](reference.md#flag-scopes).
"""


def row(rule):
    action = rule["scope"] or rule["action"]
    return f"| `{rule['name']}` | {action} | {rule['why']} | `{rule['examples'][0]['given']}` |\n"


def page():
    rules = json.loads(output_of("env", "-u", "SNVCC_RULES", SNVCC, "--rules=json"))
    text = INTRODUCTION
    for file, group in itertools.groupby(rules, lambda rule: rule["origin"].split(":")[0]):
        text += f"\n## {file}\n\n| Rule | Action or scope | Why | Example |\n|---|---|---|---|\n"
        text += "".join(map(row, group))
    return text


if __name__ == "__main__":
    print(page(), end="")
