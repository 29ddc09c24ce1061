// Reads XML and property lists with Python's parsers, which refuse a malformed file.

import { execFileSync } from "node:child_process";

const python = (program, path) => JSON.parse(execFileSync("python3", ["-c", program, path], { encoding: "utf8" }));

export const readPlist = (path) =>
  python("import json, plistlib, sys; print(json.dumps(plistlib.load(open(sys.argv[1], 'rb'))))", path);

const XML_AS_JSON = `
import json, sys, xml.etree.ElementTree as xml
def plain(element):
    attributes = {name.split("}")[-1]: value for name, value in element.attrib.items()}
    return {**attributes, "tag": element.tag, "children": [plain(child) for child in element]}
print(json.dumps(plain(xml.parse(sys.argv[1]).getroot())))`;

/** The root element: its `tag`, its `children`, and its attributes without their namespace. */
export const readXml = (path) => python(XML_AS_JSON, path);

/** Every element named `tag` inside `element`. */
export const within = (element, tag) =>
  element.children.flatMap((child) => [...(child.tag === tag ? [child] : []), ...within(child, tag)]);
