"""The manual's links lead somewhere, and the README lists every page."""

import os
import re
import unittest
from pathlib import Path

import project

README = Path("README.md")
PAGES = project.files("docs", ".md")


def prose(page):
    return re.sub(r"(?ms)^```.*?^```", "", project.read(page))


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.+)", prose(page))
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def links(page):
    for path, anchor in re.findall(r"\]\(([^)#:]*)(?:#([^)]*))?\)", prose(page)):
        yield Path(os.path.normpath(page.parent / path)) if path else page, anchor


class Manual(unittest.TestCase):
    def test_links(self):
        broken = [
            f"{page}: {target}#{anchor}"
            for page in [README, Path("NEWS.md"), *PAGES]
            for target, anchor in links(page)
            if not (project.SOURCE / target).exists() or (anchor and anchor not in anchors(target))
        ]
        self.assertFalse(broken, "\n" + "\n".join(broken))

    def test_every_page_is_listed(self):
        self.assertFalse(set(PAGES) - {target for target, _ in links(README)})


if __name__ == "__main__":
    unittest.main()
