"""Reading XML that came from outside."""

import re
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException, ElementTree

from wastescope.core.errors import InputError


def parse_xml(text: bytes, name: object) -> Element:
    """With the namespaces taken off its tags."""
    declared = re.match(rb"\s*<\?xml[^>]*encoding=[\"']([\w-]+)", text)
    try:
        # Expat knows no Chinese encoding. And many KML writers use the prefix xsi without declaring it.
        content = text.decode(declared[1].decode()) if declared else text.decode("utf-8-sig")
        root: Element = ElementTree.fromstring(re.sub(r'\sxsi:\w+="[^"]*"', "", content).lstrip())
    except DefusedXmlException as error:
        raise InputError(f"{name} declares XML entities, which are not read. Export it again.") from error
    except (ParseError, ValueError, LookupError) as error:
        raise InputError(f"{name} is not readable XML: {error}. Export it again, as UTF-8.") from error
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
    return root
