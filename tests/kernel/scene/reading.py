"""What a picture says, and where."""

import re
from xml.etree import ElementTree


def words(svg):
    texts = ElementTree.fromstring(svg).findall(".//{*}text")
    return [(text.text or "").replace("\xa0", " ") for text in texts]


def placed(svg, pattern):
    """The texts that match, by their x and y."""
    texts = ElementTree.fromstring(svg).findall(".//{*}text")
    found = (text for text in texts if re.fullmatch(pattern, text.text or ""))
    return {(float(text.get("x")), float(text.get("y"))): text.text for text in found}


def tokens(svg):
    groups = ElementTree.fromstring(svg).findall(".//*[@data-unit]")
    return {
        group.get("data-unit"): tuple(map(float, re.findall(r"[-\d.]+", group.get("transform"))))
        for group in groups
    }
