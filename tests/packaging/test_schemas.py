"""Holds the JSON Schemas to what the readers accept.

Usage: test_schemas.py SIM PRINT_COLUMNS SOURCE_FOLDER SCHEMA...

The schemas are those of a scenario, a design file, a mod, a pack and a campaign.

A reader that refuses a value says what it would take: its keys, range or choices. So every place
in a schema is given a wrong value, and the refusal is compared with the schema. The keys of
components, which depend on the part, are compared with the catalogue's own table.
"""

import json
import re
import subprocess
import sys
import tempfile
import unittest
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import jsonschema
import yaml

Schema = dict[str, Any]

SIM, PRINT_COLUMNS, SOURCE = sys.argv[1:4]
SCENARIO, DESIGNS, MOD, PACK, CAMPAIGN = (json.loads(Path(path).read_bytes())
                                          for path in sys.argv[4:9])
MODELS = {case["then"]["properties"]["model"]["const"]: case["then"] for case in SCENARIO["allOf"]}

# What a file needs, beyond its required keys, before a reader comes to every value.
SETTINGS: dict[str, dict[str, Any]] = {
    "attrition": {"defender": {}},
    "ground": {"size": [1024, 1024]},
}
# Keys that a reader knows only to refuse them or warn of them.
MISPLACED = {
    "tactical.attacker": {"colony"},
    "tactical.defender": {"bombard"},
    "armada.attacker": {"resources"},
}


class Probe(NamedTuple):
    place: str
    document: Any
    pattern: str  # finds in the refusal what the reader takes
    expected: set[str]


def run(*command: str) -> str:
    return subprocess.run(command, stdout=subprocess.PIPE, text=True, check=False).stdout


def refusals(documents: list[Any], name: str = "file.json") -> list[str]:
    """The reader's error for each, or an empty one."""
    with tempfile.TemporaryDirectory() as folder:
        paths = [Path(folder, str(index), name) for index in range(len(documents))]
        for path, document in zip(paths, documents):
            path.parent.mkdir()
            path.write_text(json.dumps(document))
        done = subprocess.run([SIM, "check", "--json", *paths], capture_output=True, check=False)
    assert done.returncode in (0, 1), done.stderr.decode()
    return [file.get("error", {}).get("message", "") for file in json.loads(done.stdout)["files"]]


def sample(schema: Schema) -> Any:
    """The least that a schema asks for."""
    if "anyOf" in schema:
        return sample(schema["anyOf"][0])
    if "const" in schema:
        return schema["const"]
    if "enum" in schema:
        return schema["enum"][-1]
    if "examples" in schema:
        return schema["examples"][0]
    if schema["type"] == "object":
        return {key: sample(schema["properties"][key]) for key in schema["required"]}
    return max(schema["minimum"], 1) if "minimum" in schema else "Sample"


def wrong_values(noun: str, schema: Schema) -> Iterator[tuple[Any, str, set[str]]]:
    """Each with the pattern and the expectation of its probe."""
    kind = schema.get("type")
    if kind == "object":
        if not schema["additionalProperties"]:
            yield {"zzzz": 1}, "its keys are (.*)", set(schema["properties"])
        else:
            yield {"zzzz": 1}, "the units are (.*)", set(schema["properties"])
        for key in set(schema["required"]) - {"model"}:
            yield {**sample(schema), key: None}, r'needs a value for "(\w+)"', {key}
    elif kind == "array" and "maxItems" in schema and "minItems" not in schema:
        yield [1] * (schema["maxItems"] + 1), r"at most (\d+)", {str(schema["maxItems"])}
    elif kind in ("integer", "number"):
        bounds = {str(schema["minimum"]), str(schema["maximum"])}
        yield schema["minimum"] - 1, r"from (\S+ to [\d.e+]+)", bounds
        if noun != "retreat":
            yield "zzzz", "must be a (whole )?number", {"whole"} if kind == "integer" else set()
    elif kind == "boolean":
        yield "zzzz", "must be (.*), not", {"true", "false"}
    elif kind == "string" and "enum" in schema:
        yield "zzzz", "must be (.*), (?:not|or the first round)", set(schema["enum"])
    elif "maxLength" in schema:
        yield "z" * (schema["maxLength"] + 1), r"limit is (\d+)", {str(schema["maxLength"])}
    elif "examples" in schema:
        yield "zzzz", '"(zzzz)"', {"zzzz"}


def probes(place: str, schema: Schema) -> Iterator[Probe]:
    for value, pattern, expected in wrong_values(place.rpartition(".")[2], schema):
        yield Probe(place, value, pattern, expected)
    for form in schema.get("anyOf", []):
        yield from probes(place, form)
    for key, inner in schema.get("properties", {}).items():
        if key not in ("components", "format"):
            for probe in probes(f"{place}.{key}", inner):
                yield probe._replace(document=sample(schema) | {key: probe.document})
    items = schema.get("items", [])
    row = items if isinstance(items, list) else [items]
    for index, inner in enumerate(row):
        for probe in probes(f"{place}[{index}]", inner):
            values = [probe.document if at == index else sample(row[at]) for at in range(len(row))]
            yield probe._replace(document=values)


def changes_to(sound: Any, schema: Schema, place: str = "campaign") -> Iterator[Probe]:
    """Probes of keys and ranges, for a file whose required keys have no plain sample."""
    if schema.get("type") == "integer" and not place.endswith(".format"):
        for wrong, pattern, expected in wrong_values(place, schema):
            yield Probe(place, wrong, pattern, expected)
    elif schema.get("type") == "array" and sound:
        for probe in changes_to(sound[0], schema["items"], place):
            yield probe._replace(document=[probe.document, *sound[1:]])
    elif schema.get("type") == "object" and sound and not place.endswith(".components"):
        yield Probe(place, sound | {"zzzz": 1}, "its keys are (.*)", set(schema["properties"]))
        for key, inner in schema["properties"].items():
            for probe in changes_to(sound.get(key), inner, f"{place}.{key}"):
                yield probe._replace(document=sound | {key: probe.document})


def words_in(phrase: str) -> set[str]:
    """Those of "belt, field or none" or "0 to 1e+15", with numbers written out."""
    words = set(re.findall(r"[\w.+-]+", phrase)) - {"or", "to"}
    return {str(int(float(word))) if "e+" in word else word for word in words}


def facts(schema: Schema) -> tuple[str, float, float, set[str]]:
    """As print-columns gives them."""
    schema = schema.get("anyOf", [schema])[0]
    if "enum" in schema:
        return "choice", 0, 0, set(schema["enum"])
    if "maxLength" in schema:
        return "text", 0, schema["maxLength"], set()
    kind = {"boolean": "flag", "integer": "whole", "number": "real"}[schema["type"]]
    return kind, schema.get("minimum", 0), schema.get("maximum", 1), set()


def columns(table: str) -> dict[str, tuple[str, float, float, set[str]]]:
    """A key that has one range for some parts and another for others gets the widest."""
    found: dict[str, tuple[str, float, float, set[str]]] = {}
    for line in run(PRINT_COLUMNS).splitlines():
        owner, name, kind, *figures = line.split()
        low, high = map(float, figures[:2])
        if owner == table:
            _, lowest, highest, _ = found.get(name, (kind, low, high, set()))
            found[name] = kind, min(low, lowest), max(high, highest), set(figures[2:])
    return found


def faults(schema: Schema, text: str) -> list[str]:
    errors = jsonschema.Draft7Validator(schema).iter_errors(yaml.safe_load(text))
    return [f"{list(error.absolute_path)}: {error.message[:200]}" for error in errors]


class Schemas(unittest.TestCase):
    maxDiff = None

    def check_probes(self, tried: list[Probe], name: str = "file.json") -> None:
        for probe, refusal in zip(tried, refusals([probe.document for probe in tried], name)):
            with self.subTest(place=probe.place, refusal=refusal):
                found = re.search(probe.pattern, refusal)
                assert found, f"no match for {probe.pattern}"
                taken = words_in(found[1] or "") - MISPLACED.get(probe.place, set())
                self.assertEqual(taken, probe.expected)

    def test_the_schemas_are_sound(self) -> None:
        for schema in (SCENARIO, DESIGNS, MOD, PACK, CAMPAIGN):
            jsonschema.Draft7Validator.check_schema(schema)

    def test_scenarios_have_the_keys_and_ranges_of_their_readers(self) -> None:
        for model, schema in MODELS.items():
            setting = {"model": model} | SETTINGS.get(model, {})
            self.check_probes([probe._replace(document=setting | probe.document)
                               for probe in probes(model, schema)])

    def test_every_model_has_a_schema(self) -> None:
        self.check_probes([Probe("model", {"model": "zzzz"}, "must be (.*), not", set(MODELS))])

    def test_design_files_have_the_keys_and_ranges_of_their_reader(self) -> None:
        self.check_probes(list(probes("designs", DESIGNS)))

    def test_packs_have_the_keys_and_ranges_of_their_reader(self) -> None:
        self.check_probes(list(probes("pack", PACK)), "pack.yaml")

    def test_campaigns_have_the_keys_and_ranges_of_their_reader(self) -> None:
        text = Path(SOURCE, "assets/campaigns/orion.yaml").read_text(encoding="utf-8")
        self.assertEqual(faults(CAMPAIGN, text), [])
        tried = list(changes_to(yaml.safe_load(text), CAMPAIGN))
        self.assertGreater(len(tried), 30)
        self.check_probes(tried)

    def test_the_example_pack_passes(self) -> None:
        text = Path(SOURCE, "examples/pack/pack.yaml").read_text(encoding="utf-8")
        self.assertEqual(faults(PACK, text), [])

    def test_the_format_is_the_newest_that_is_read(self) -> None:
        newest = DESIGNS["properties"]["format"]["maximum"]
        answers = refusals([{"format": newest}, {"format": newest + 1}])
        self.assertEqual([bool(answer) for answer in answers], [False, True])

    def test_components_have_the_columns_of_the_catalogue(self) -> None:
        keys = dict(MOD["properties"]["components"]["items"]["properties"])
        params = keys.pop("params")["anyOf"][0]["properties"]
        del keys["like"], keys["every"]
        keys["cost"] = keys["cost"]["anyOf"][0]
        self.assertEqual({key: facts(keys[key]) for key in keys}, columns("part"))
        self.assertEqual({key: facts(params[key]) for key in params}, columns("params"))

    def test_every_part_is_suggested_in_a_slot_that_takes_it(self) -> None:
        design = DESIGNS["properties"]["designs"]["items"]["anyOf"][0]
        slots = design["properties"]
        fittings = [(key, name) for key in slots for name in slots[key].get("examples", [])]
        fittings += [("weapons", name) for name in
                     slots["weapons"]["items"]["anyOf"][1]["examples"]]
        fittings += [("specials", name) for name in slots["specials"]["items"]["examples"]]
        fastest = sample(design) | {"engine": slots["engine"]["examples"][-1]}
        designs = [fastest | {"name": f"{key} {name}", key: name} for key, name in fittings]
        self.assertEqual(refusals([{"designs": designs}]), [""])
        parts = json.loads(run(SIM, "catalogue", "--json"))["parts"]
        self.assertEqual({name for _, name in fittings} - {"none"},
                         {part["id"] for part in parts if part["table"] != "planetary-shields"})

    def test_stock_files_pass(self) -> None:
        for schema, folder in ((SCENARIO, "assets/scenarios"), (SCENARIO, "tools/workloads"),
                               (SCENARIO, "examples/pack/scenarios"), (DESIGNS, "assets/designs")):
            paths = list(Path(SOURCE, folder).rglob("*.yaml"))
            self.assertTrue(paths)
            for path in paths:
                self.assertEqual(faults(schema, path.read_text(encoding="utf-8")), [], path)

    def test_a_saved_scenario_and_a_mod_pass(self) -> None:
        self.assertEqual(faults(SCENARIO, run(SIM, "random", "--seed", "1", "--colony")), [])
        mod = """components:
          - {id: lance, like: ion-cannon, name: Lance, max_damage: 12}
          - {id: nuclear-bomb, shots: unlimited}
          - {id: warp-dissipator, params: {hit_pct: 100}}"""
        self.assertEqual(faults(MOD, mod), [])
        self.assertEqual(refusals([yaml.safe_load(mod)]), [""])

    def test_bad_files_fail(self) -> None:
        sides = "{attacker: {stacks: [%s]}, defender: {stacks: [{design: Bomber, count: 1}]}}"
        self.assertEqual(faults(SCENARIO, sides % "{design: Bomber, count: 1}"), [])
        for schema, text in (
            (SCENARIO, sides % "{design: Bomber}"),
            (SCENARIO, sides % "{design: Bomber, count: 1.5}"),
            (SCENARIO, sides % "{design: Bomber, count: 1, at: [10, 0]}"),
            (SCENARIO, sides % ("{design: Bomber, count: 1}," * 7)),
            (SCENARIO, "{attacker: {colony: {population: 1}}, defender: {}}"),
            (SCENARIO, "{model: naval}"),
            (SCENARIO, "{model: armada, attacker: {stacks: []}, defender: {}}"),
            (SCENARIO, "{model: attrition, attacker: {fleets: [{ships: -1}]}, defender: {}}"),
            (SCENARIO, "{model: ground, map: [..x]}"),
            (DESIGNS, "{designs: [{name: Dart, hul: small}]}"),
            (MOD, "{components: [{id: laser, range: 51}]}"),
            (MOD, "{components: [{id: nuclear-bomb, shots: 0}]}"),
        ):
            with self.subTest(text):
                self.assertTrue(faults(schema, text))
                self.assertTrue(refusals([yaml.safe_load(text)])[0])


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
