"""What the docs say of the project's own layout holds."""

import re

from support import ROOT


def test_folders_use_only_those_before_them():
    order = re.findall(r"^\| `src/(\w+)`", (ROOT / "docs/architecture.md").read_text(), re.M)
    assert sorted(order) == sorted(folder.name for folder in (ROOT / "src").iterdir())
    for file in ROOT.glob("src/*/*.[ch]"):
        used = set(re.findall(r'#include "(\w+)/', file.read_text()))
        assert used <= set(order[: order.index(file.parent.name) + 1]), file


def test_links_in_the_docs_lead_somewhere():
    for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")]:
        for path, anchor in re.findall(r"\]\(([\w./-]+)(?:#([\w-]+))?\)", page.read_text()):
            text = (page.parent / path).read_text().lower()
            assert not anchor or f"# {anchor.replace('-', ' ')}\n" in text, (page, anchor)


def test_the_sample_rule_works_as_written(box):
    sample = re.search(r"```yaml\n(.*?)```", (ROOT / "docs/architecture.md").read_text(), re.S)[1]
    report = box.write({"site.yaml": sample}).explain(
        "-fsite-trace=all", "-c", "a.cu", SNVCC_RULES="site.yaml"
    )
    (change,) = [each for each in report["changes"] if each["rule"] == "site-tracing"]
    assert "device-preprocess" not in change["passes"]
