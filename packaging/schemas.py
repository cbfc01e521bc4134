#!/usr/bin/env python3
"""Writes the JSON Schemas of scenarios, design files, mods, packs and campaigns.

Usage: schemas.py FOLDER TABLE.tsv...

The tables give the ids to suggest. The schemas describe the plain spelling, in which Starfray
saves, and each stands alone. A test holds them to what the readers accept.
"""

import csv
import json
import sys
from pathlib import Path
from typing import Any

Schema = dict[str, Any]
Keys = dict[str, Schema]
Tables = dict[str, list[dict[str, str]]]

MILLION = 1_000_000
SIZES = ["small", "medium", "large", "huge"]
FIELDS = ["computers", "construction", "force_fields", "planetology", "propulsion", "weapons"]
WEAPONS = ["beams", "missiles", "torpedoes", "bombs", "bioweapons"]
ID_BYTES, NAME_BYTES, DESCRIPTION_BYTES, ART_BYTES = 47, 127, 511, 511
MOST_HIT_POINTS = 5 * MILLION


def whole(about: str, low: int, high: int) -> Schema:
    return {"description": about, "type": "integer", "minimum": low, "maximum": high}


def real(about: str, low: float, high: float) -> Schema:
    return {"description": about, "type": "number", "minimum": low, "maximum": high}


def percent(about: str) -> Schema:
    return whole(about, 0, 100)


def flag(about: str) -> Schema:
    return {"description": about, "type": "boolean"}


def choice(about: str, *words: str) -> Schema:
    return {"description": about, "type": "string", "enum": list(words)}


def text(about: str, longest: int = NAME_BYTES) -> Schema:
    """YAML takes a name such as 007 for a number."""
    return {"description": about, "type": ["string", "number"], "maxLength": longest}


def name_of(about: str, suggestions: list[str]) -> Schema:
    """Any name passes, since another file may define it."""
    return {"description": about, "type": "string", "examples": suggestions}


def mapping(about: str, keys: Keys, *required: str) -> Schema:
    return {"description": about, "type": "object", "properties": keys,
            "required": list(required), "additionalProperties": False}


def list_of(about: str, item: Schema, most: int = 0) -> Schema:
    limit = {"maxItems": most} if most else {}
    return {"description": about, "type": "array", "items": item, **limit}


def numbers(about: str, *items: Schema) -> Schema:
    return {"description": about, "type": "array", "items": list(items),
            "minItems": len(items), "maxItems": len(items)}


def either(about: str, *forms: Schema) -> Schema:
    return {"description": about, "anyOf": list(forms)}


def part_families(tables: Tables) -> list[str]:
    return [table for table in tables if table not in ("units", "rapid-fire", "short-names")]


def ids(tables: Tables, *families: str) -> list[str]:
    return [row["id"] for family in families for row in tables[family]]


def part(tables: Tables, about: str, *families: str) -> Schema:
    return name_of(about, ids(tables, *families))


def optional_part(tables: Tables, about: str, *families: str) -> Schema:
    return name_of(about, ids(tables, *families) + ["none"])


def tech(about: str) -> Schema:
    fields = {field: real(f"The level in {field.replace('_', ' ')}.", 1, 999) for field in FIELDS}
    return either(about, real("One level for all fields.", 1, 999), mapping("By field.", fields))


def art(about: str) -> Schema:
    return text(f"{about}: a stock one such as amoeba, large-2 or ring-small-5, or an SVG or PNG "
                "file, relative to this one.", ART_BYTES)


def part_list(tables: Tables, about: str) -> Schema:
    families = [family for family in part_families(tables) if family != "races"]
    return list_of(about, part(tables, "A part.", *families))


def file_keys() -> Keys:
    return {
        "format": whole("The layout that the file follows.", 1, 1),
        "name": text("A title."),
        "description": text("A few lines about it.", DESCRIPTION_BYTES),
        "templates": {"description": "Anything: a place for YAML anchors."},
    }


def scenario_keys(model: str) -> Keys:
    return file_keys() | {
        "model": {"description": "The kind of battle.", "const": model},
        "seed": whole("Fixes the dice. Without it each battle has a fresh one.", 0, 2**53 - 1),
    }


def device_params() -> Keys:
    def level(about: str) -> Schema:
        return whole(about, 0, 100)

    return {
        "extra_light_years": level("Fuel: added range, outside battle."),
        "hostility_rank": level("Colony: the harshest world that it settles, outside battle."),
        "intercept_pct": percent("Missile shield: the chance to stop a missile."),
        "less_pct_per_missile_level": percent("Missile shield: lost for each missile level."),
        "black_hole_resist_pct": percent("Inertial: taken off a black hole's kills."),
        "repair_pct": percent("Repair: the share of the hull mended each turn."),
        "push": whole("Repulsor: squares pushed.", 1, 1),
        "first_ship_damage": whole("Pulsar, discharge: the first ship's damage.", 1, 100_000),
        "extra_ship_damage": real("Pulsar, discharge: added by each further ship.", 0, 1000),
        "hit_pct": percent("Dissipator, nullifier: the chance to hit."),
        "speed_loss": level("Dissipator: speed taken."),
        "maneuver_loss": level("Dissipator: maneuverability taken."),
        "computer_loss_min": level("Nullifier: the least attack taken."),
        "computer_loss_max": level("Nullifier: the most attack taken."),
        "ecm_loss_min": level("Nullifier: the least missile defense taken."),
        "ecm_loss_max": level("Nullifier: the most missile defense taken."),
        "strip_pct": real("Stream projector: the share of the hull stripped.", 0, 100),
        "strip_pct_per_ship": real("Stream projector: added for each ship that fires.", 0, 100),
        "strip_pct_max": real("Stream projector: the most that is stripped.", 0, 100),
        "cloaked_defense": level("Cloak: defense added while cloaked."),
        "beam_range_bonus": whole("Beam focus: squares added to beams' range.", 0, 50),
        "beam_shield_multiplier": real("Beam focus: the share of a shield that counts.", 0, 1),
        "turns": whole("Stasis: turns frozen.", 1, 1),
        "kill_pct_min": percent("Black hole: the least share of a stack destroyed."),
        "kill_pct_max": percent("Black hole: the greatest share of a stack destroyed."),
        "less_pct_per_shield": percent("Black hole: lost for each level of the target's shield."),
        "miss_pct": percent("Displacement: the share of attacks that miss."),
        "ignores_interdictor": flag("Teleporter: works in spite of a colony's interdictor."),
        "factories_left_pct": percent("Engulf: the share of an eaten colony's factories left."),
        "split_damage": whole("Splitting: the wound that splits the ship.", 1, MOST_HIT_POINTS),
        "attack_loss": level("Discharge: attack taken."),
        "initiative_loss": level("Discharge: initiative taken."),
        "repair_loss_pct": percent("Discharge: taken off the target's repair."),
    }


def by_hull(key: str, about: str) -> Keys:
    each = {f"{key}_{size}": real(f"{about}, on a {size} hull.", 0, MILLION) for size in SIZES}
    return {key: real(f"{about}, on every hull.", 0, MILLION)} | each


def components(tables: Tables) -> Schema:
    def bonus(about: str) -> Schema:
        return whole(about, -100, 100)

    def damage(about: str) -> Schema:
        return whole(about, 0, 100_000)

    families = part_families(tables)
    family = choice("A family of parts.", *families)
    parts = ids(tables, *families)
    devices = dict.fromkeys(["none"] + [row["family"] for row in tables["specials"]])
    keys = {
        "id": text("The part to change, or a new id.", ID_BYTES) | {"examples": parts},
        "like": name_of("For a new part, the one that it starts from.", parts),
        "every": either("In place of an id: the families whose parts all change.", family,
                        list_of("Several.", family)),
        "name": text("What players see."),
        "field": choice("The field of tech that makes it smaller and cheaper.", *FIELDS),
        "level": whole("Its level in that field.", 0, 999),
        "miniaturizes": flag("Whether tech makes it smaller."),
        "restricted": flag("Kept from automatically designed ships."),
        "hidden": flag("Never chosen or offered, as under a pack's `hide`."),
        **by_hull("size", "Space taken"),
        **by_hull("power", "Power drawn"),
        **by_hull("cost", "The price in BC"),
        **by_hull("thrust", "Maneuver: the thrust needed"),
        "cost": either("The price in BC, on every hull.", real("In BC.", 0, MILLION),
                       {"description": "Weapons: the price in Master of Orion.",
                        "const": "moo1_cost"}),
        "base_cost": real("The price on a missile base.", 0, MILLION),
        "moo1_cost": real("Weapons: the price in Master of Orion.", 0, MILLION),
        "size_class": choice("Hulls: which sizes and prices of other parts apply.", *SIZES),
        "space": real("Hulls: room for parts.", 1, 1000 * MILLION),
        "hit_points": whole("Hulls: before armor.", 1, MILLION),
        "defense": bonus("Hulls: added to both defenses."),
        "hull_points": whole("Hulls: what one ship counts for in a side's losses.", 0, MILLION),
        "monster": flag("Hulls: never retreats, and is immune to most specials."),
        "immobile": flag("Hulls: cannot move."),
        "art": art("Hulls: the picture of designs that have none"),
        "reinforced": flag("Armor: the heavy kind."),
        "hit_multiplier": real("Armor: multiplies the hull's hit points.", 0.01, 1000),
        "warp": whole("Engines: the warp speed.", 1, 100),
        "power_output": real("Engines: the power that one gives.", 1, MILLION),
        "class": whole("Maneuver: its class.", 1, 100),
        "combat_speed": whole("Maneuver: squares a turn.", 1, 20),
        "attack": bonus("Computers: the attack level."),
        "absorb": damage("Shields: taken off each hit."),
        "works_in_nebula": flag("Shields: does not fail in a nebula."),
        "missile_defense": bonus("ECM: added to missile defense."),
        "mount_factor": real("Beams, missiles: sizes round up to multiples of this.", 0.1, 100),
        "heavy": flag("Beams: a heavy mount."),
        "damage": damage("Weapons: sets both min_damage and max_damage."),
        "min_damage": damage("Weapons: the least of a hit."),
        "max_damage": damage("Weapons: the most of a hit."),
        "range": whole("In squares. At least 1 for anything that is fired.", 0, 50),
        "attacks": whole("Beams: shots in each firing.", 1, 100),
        "shield_multiplier": real("Beams: the share of a shield that counts.", 0, 1),
        "streaming": flag("Beams: damage left over goes on to the next ship."),
        "computer_bonus": bonus("Beams, missiles, torpedoes: added to the attack level."),
        "shots": either("Ammunition.", whole("-1 is unlimited.", -1, 1000) | {"not": {"const": 0}},
                        {"const": "unlimited"}),
        "cooldown": whole("Missiles, torpedoes: turns from one launch to the next.", 1, 100),
        "bombard_shots": whole("Weapons: firings in a bombardment.", 0, 100),
        "speed": real("Missiles, torpedoes: squares a turn.", 0.5, 50),
        "warheads": whole("Missiles, torpedoes: hits from each.", 1, 100),
        "listed_warheads": whole("Torpedoes: hits unless single_hellfire is on.", 1, 100),
        "damage_loss": damage("Torpedoes: lost for each square flown."),
        "asteroid_loss_pct": percent("Missiles, torpedoes: lost to an asteroid's cover."),
        "base_range": whole("Missiles: the range from a base; 0 if none can carry it.", 0, 100),
        "base_speed": real("Missiles: the speed from a base.", 0, 50),
        "ship_factor": real("Missiles, torpedoes: multiplies size, power and price.", 0.01, 100),
        "base_factor": real("Missiles: multiplies the cost of a base that carries it.", 0.01, 100),
        "family": choice("Specials: what it does.", *devices),
        "exclusive_group": text("Specials: a ship carries only one of a group.", ID_BYTES),
        "is_weapon": flag("Specials: whether it is fired, which follows from its family."),
        "params": either("Specials: the figures of its family.",
                         mapping("Those left out stay.", device_params()),
                         {"description": "As in hit_pct=80;speed_loss=2", "type": "string"}),
        "attack_bonus": bonus("Specials, races: added to the attack level."),
        "defense_bonus": bonus("Specials, races: added to both defenses."),
        "initiative_bonus": bonus("Hulls, specials, races: added to initiative."),
        "speed_bonus": bonus("Specials: added to combat speed."),
        "rotp_name": text("Races: its name in Remnants of the Precursors."),
        "hit_point_factor": real("Races: multiplies hit points.", 0.01, 100),
        "space_factor": real("Races: multiplies a hull's space.", 0.01, 100),
        "preferred_hull": choice("Races: the size that it favours.", *SIZES),
        "fusion_only": flag("Races: found only in the Fusion edition."),
    }
    one = mapping("`starfray-sim catalogue PART` prints the keys that a part has.", keys)
    named = {"oneOf": [{"required": ["id"]}, {"required": ["every"]}]}
    return list_of("New and changed parts, for both sides.", one | named)


def design(tables: Tables) -> Schema:
    weapon = optional_part(tables, "A weapon.", *WEAPONS)
    count = either("How many.", whole("A number.", 0, 9999),
                   {"description": "As many as fit.", "const": "max"})
    bank = mapping("A bank.", {"type": weapon, "count": count}, "type")
    return mapping("A ship design.", {
        "name": text("Differs from the others in its file."),
        "description": text("A line for menus.", DESCRIPTION_BYTES),
        "role": choice("What it is for.", "none", "scout", "colony", "fighter", "bomber",
                       "destroyer"),
        "race": part(tables, "Its builders; by default human.", "races"),
        "tech": tech("Makes parts smaller and cheaper; by default what the parts need."),
        "hull": part(tables, "The hull.", "hulls"),
        "art": art("Its picture"),
        "computer": optional_part(tables, "The battle computer.", "computers"),
        "shield": optional_part(tables, "The deflector shield.", "shields"),
        "ecm": optional_part(tables, "The jammer.", "ecm"),
        "armor": part(tables, "The armor; by default titanium.", "armor"),
        "engine": part(tables, "The engines; by default retro-engines.", "engines"),
        "maneuver": part(tables, "The maneuver class; by default maneuver-1.", "maneuver"),
        "weapons": list_of("Banks of weapons.", either("A bank, or one weapon.", bank, weapon), 4),
        "specials": list_of("Special devices.", optional_part(tables, "One.", "specials"), 3),
    }, "name", "hull")


def design_list(tables: Tables) -> Schema:
    path = {"description": "A design file, relative to this one.", "type": "string"}
    return list_of("Designs, and paths of design files.", either("One.", design(tables), path))


def mod_file(tables: Tables) -> Schema:
    return mapping("Parts to apply with --mod.", file_keys() | {"components": components(tables)})


def design_file(tables: Tables) -> Schema:
    return mapping("Ship designs.", file_keys() | {
        "race": part(tables, "For each design that does not give its own.", "races"),
        "tech": tech("For each design that does not give its own."),
        "designs": design_list(tables),
        "components": components(tables),
    })


def tactical_rules() -> Schema:
    preset = choice("A set of rules; by default standard.", "standard", "rotp", "moo1")
    switches = {
        "whole_shields": "A halved shield is rounded down.",
        "overflow_accuracy": "An advantage above 5 raises the least damage.",
        "delayed_retreat": "A stack leaves at the start of its next turn.",
        "planet_forward": "The colony stands one column in.",
        "asteroid_cover": "Asteroids weaken the beams and salvos that cross them.",
        "asteroids_vanish": "Each round, an asteroid has a 5% chance to go.",
        "salvos_die_with_launcher": "A destroyed stack's salvos vanish.",
        "straight_line_flight": "Salvos measure their flight in straight lines.",
        "stasis_ends_battle": "A frozen stack does not keep the battle going.",
        "repair_restores_ceiling": "Repair undoes what pulsars and projectors strip.",
        "full_torpedoes_on_colonies": "Torpedoes are not halved by a colony.",
        "stale_cloak_rank": "A stack keeps its place in the order after uncloaking.",
        "no_torpedo_decay": "Plasma torpedoes do not weaken in flight.",
        "slow_colonies": "A colony's initiative is only its race's bonus.",
        "single_hellfire": "A hellfire torpedo strikes once, not four times.",
        "streams_pierce_colonies": "Streaming beams kill people through any shield.",
        "shared_stasis": "A side holds one stack in stasis, and a retreat does not free it.",
        "salvos_keep_attack": "A nullifier does not weaken salvos that are in flight.",
        "attacker_wins_stand_offs": "If both fleets survive, the attacker wins.",
        "old_custom_figures": "Custom pulsars and torpedoes work as they did in release 0.1.0.",
    }
    return either("A preset, or a preset with changes.", preset, mapping("Changes to a preset.", {
        "preset": preset,
        "max_rounds": whole("The battle ends after this many.", 1, 1000),
        **{key: flag(about) for key, about in switches.items()},
    }))


def pack_file(tables: Tables) -> Schema:
    def paths(about: str) -> Schema:
        return list_of(about, {"description": "A file in the pack.", "type": "string"}, 100)

    return mapping("A pack's pack.yaml.", design_file(tables)["properties"] | {
        "hide": part_list(tables, "Parts that are never chosen or offered."),
        "rules": tactical_rules(),
        "scenarios": paths("Tactical scenarios, in the menu's order."),
        "campaigns": paths("The first replaces the stock campaign."),
    })


def objective() -> Schema:
    return mapping("What one side must do to win.", {
        "side": choice("Whose it is.", "attacker", "defender"),
        "type": choice("What it is.", "none", "destroy", "survive", "escape"),
        "stack": text("The name of the design to destroy, keep alive or bring out."),
        "rounds": whole("Survive: to the end of this round.", 1, 1000),
        "ships": whole("Escape: how many must reach the far edge; by default 1.", 1, MILLION),
    }, "side", "type")


def challenge() -> Schema:
    def price(about: str) -> Schema:
        return whole(about, 1, 1000 * MILLION)

    return mapping("The player designs one side's fleet, and a cheap win earns a medal.", {
        "side": choice("The player's; by default the attacker.", "attacker", "defender"),
        "budget": price("The most that the fleet may cost, in BC."),
        "bronze": price("The most for a bronze medal; at most the budget."),
        "silver": price("The most for a silver medal; at most bronze."),
        "gold": price("The most for a gold medal; at most silver."),
        "hint": text("Shown when the player asks for it.", 511),
    }, "budget", "bronze", "silver", "gold")


def square(about: str) -> Schema:
    return numbers(f"{about}: [x, y], from the top left.", whole("x", 0, 9), whole("y", 0, 7))


def colony(tables: Tables) -> Schema:
    def slot(about: str, family: str) -> Schema:
        return optional_part(tables, f"The bases' {about}; by default the side's best.", family)

    return mapping("The planet and its missile bases.", {
        "name": text("The planet's name."),
        "population": real("Above 0; may be fractional.", 0, MILLION) | {"not": {"const": 0}},
        "factories": real("Its factories.", 0, MILLION),
        "bases": whole("Its missile bases.", 0, 10_000),
        "armor": slot("armor", "armor"),
        "computer": slot("computer", "computers"),
        "shield": slot("deflector shield", "shields"),
        "ecm": slot("jammer", "ecm"),
        "planetary_shield": slot("planetary shield", "planetary-shields"),
        "missile": slot("missile, named by its two-shot rack", "missiles"),
        "scatter_pack": slot("scatter pack", "missiles"),
        "missile_shield": slot("missile shield", "specials"),
        "interdictor": flag("Stops the attacker from teleporting."),
        "antidote": whole("Lessens what bioweapons kill.", 0, 2),
        "at": square("Its square"),
    }, "population")


def tactical(tables: Tables) -> Schema:
    named = {"description": "One under `designs`, or a stock design.", "type": ["string", "number"]}
    stack = mapping("Ships of one design.", {
        "design": either("A design, or its name.", design(tables), named),
        "count": whole("How many ships.", 1, MILLION),
        "damage": real("Points already off the top ship.", 0, MOST_HIT_POINTS),
        "arrives": whole("The round in which it enters the board.", 1, 1000),
        "at": square("Where it starts"),
    }, "design", "count")
    side = {
        "name": text("The side's name."),
        "race": part(tables, "Replaces each design's own.", "races"),
        "tech": tech("Replaces each design's own, field by field."),
        "knows": part_list(tables, "It knows these and the starting parts, whatever its tech."),
        "lacks": part_list(tables, "It does not know these."),
        "player": choice("Who commands.", "human", "cadet", "captain", "commodore", "admiral"),
        "effort": real("How long an admiral thinks: above 0, and 1 by default.", 0, 1000),
        "nerve": whole("How much danger the captain accepts.", 1, 5),
        "retreat": either("Whether its stacks may leave.",
                          choice("At any time, or at none.", "allowed", "never"),
                          whole("The first round in which they may.", 1, 1000)),
        "stacks": list_of("Its ships.", stack, 6),
    }
    bombard = either("What a winning attacker does to the colony.", flag("Bombard it."), mapping(
        "Bombard it, but not to the end.",
        {"leave_population": whole("Stop at this many people.", 0, MILLION)}))
    layout = choice("Drawn from the seed.", "none", "belt", "field", "scattered")
    return mapping("A battle of stacks on a 10 x 8 board.", scenario_keys("tactical") | {
        "rules": tactical_rules(),
        "asteroids": either("A layout, or squares.", layout, list_of("Squares.", square("One"))),
        "nebula": flag("The battle is in a nebula, where shields fail."),
        "designs": design_list(tables),
        "components": components(tables),
        "attacker": mapping("The attacking side.", side | {"bombard": bombard}),
        "defender": mapping("The defending side.", side | {"colony": colony(tables)}),
        "objective": objective(),
        "challenge": challenge(),
    }, "attacker", "defender")


def armada(tables: Tables) -> Schema:
    def written(about: str, pattern: str) -> Schema:
        return {"description": about, "type": "string", "pattern": pattern}

    def amount(about: str, low: int, high: int) -> Schema:
        return either(about, whole(about, low, high), written("As in 86'500 or 120k.", "^[0-9]"))

    def tally(about: str, low: int, high: int) -> Schema:
        units = {row["id"]: amount(row["name"], low, high) for row in tables["units"]}
        other = amount("A new unit, or a short name such as BC.", low, high)
        return mapping(about, units) | {"additionalProperties": other}

    resources = ("metal", "crystal", "deuterium")
    preset = choice("A set of rules; by default ogame.", "ogame", "article")
    rules = mapping("Changes to a preset.", {
        "preset": preset,
        "max_rounds": whole("The battle is drawn after this many.", 1, 20),
        "rapid_fire": flag("Some units may shoot again after hitting certain others."),
        "exact_shields": flag("The article's shields and bounces."),
        "late_explosions": flag("Damaged units explode only at the end of a round."),
        "server_rounding": flag("Shields round up, and a probe has 1, as on OGame's servers."),
        "repair_percent": percent("The chance that a destroyed defence comes back."),
        "ship_debris_percent": percent("The share of destroyed ships left as debris."),
        "defense_debris_percent": percent("The same for defences that are not repaired."),
        "loot_percent": percent("The most of each resource that a winning attacker takes."),
    })
    unit = mapping("A changed unit, or a new one.", {
        "id": text("A stock unit, or a new id.", ID_BYTES) | {"examples": ids(tables, "units")},
        "like": part(tables, "For a new unit, the stock one that it starts from.", "units"),
        "name": text("What players see."),
        "kind": choice("Defences may be repaired.", "ship", "defense"),
        **{key: whole(f"Its price in {key}.", 0, 100 * MILLION) for key in resources},
        "structure": whole("At least 10; or 0 for metal plus crystal.", 0, 100 * MILLION),
        "shield": whole("Its shield.", 0, 10 * MILLION),
        "attack": whole("The strength of a shot.", 0, 100 * MILLION),
        "cargo": whole("Room for loot.", 0, 100 * MILLION),
        "rapid_fire": tally("By target; 1 is none.", 1, 10_000),
    }, "id")
    levels = {key: whole("Each level adds 10%.", 0, 100) for key in
              ("weapons", "shielding", "armor")}
    fleet = mapping("One player's units.", {
        "name": text("The fleet's name."),
        "tech": either("Its levels.", whole("All three.", 0, 100), mapping("Each.", levels),
                       written("Weapons, shielding and armor, as in 16-15-16.",
                               "^[0-9]+( *[-/] *[0-9]+){2}$")),
        "units": tally("How many of each.", 0, 200 * MILLION),
    })
    side = {"name": text("The side's name."), "fleets": list_of("Its fleets.", fleet, 16)}
    stores = mapping("What can be looted.",
                     {key: amount(f"The planet's {key}.", 0, 10**15) for key in resources})
    return mapping("A battle of great fleets, by OGame's rules.", scenario_keys("armada") | {
        "rules": either("A preset, or a preset with changes.", preset, rules),
        "units": list_of("Changed and new units.", unit),
        "attacker": mapping("The attacking side.", side),
        "defender": mapping("The defending side.", side | {"resources": stores}),
    }, "model", "attacker", "defender")


def attrition() -> Schema:
    def place(about: str) -> Schema:
        return numbers(f"{about}: [x, y] on the map.", whole("x", 0, 999), whole("y", 0, 999))

    fleet = mapping("A fleet.", {
        "name": text("The fleet's name."),
        "ships": whole("How many.", 0, MILLION),
        "from": place("Its origin"),
        "turns": whole("Turns still to fly. Above 0, it takes no part.", 0, MILLION),
    }, "ships")
    chance = {"hit_percent": percent("A fixed chance to hit, in place of that by numbers.")}
    garrison = {"garrison": whole("Ships that hold the system.", 0, MILLION)}
    side = {"name": text("The side's name."), "fleets": list_of("Its fleets.", fleet, 30)} | chance
    return mapping("A quick battle for a star system.", scenario_keys("attrition") | {
        "turn": whole("The game's turn, which starts each message.", 0, MILLION),
        "system": place("Where the battle is"),
        "system_name": text("The system's name."),
        "attacker": mapping("The attacking side.", side),
        "defender": mapping("The defending side.", side | garrison),
        "neutral": mapping("A garrison of neither side.", garrison | chance, "garrison"),
        "elsewhere": mapping("The rest of the game, which tells whether a capture ends it.", {
            "attacker_systems": whole("The attacker's other systems.", 0, MILLION),
            "defender_systems": whole("The defender's other systems.", 0, MILLION),
            "fleets_in_flight": whole("Other fleets under way.", 0, MILLION),
        }),
    }, "model", "attacker")


def ground() -> Schema:
    cell = (whole("x", 0, 1023), whole("y", 0, 1023))
    size = (whole("width", 1, 1024), whole("height", 1, 1024))
    block = numbers("[x, y, width, height]", *cell, *size)
    pieces = list_of("Cells and blocks.", either("One.", numbers("[x, y]", *cell), block))
    rows = {"description": "d is a droid, j a jedi and a dot grass.", "type": "string",
            "pattern": "^[.dj\\n]*$"}
    return mapping("Jedi against droids on a grid.", scenario_keys("ground") | {
        "size": numbers("The field: [width, height].", *size),
        "rules": mapping("Changes to the rules.", {
            "k1": whole("A jedi with more bolts than this beside it dies.", 0, 8),
            "k2": whole("How far a droid sees, in cells.", 0, 1500),
            "fire": percent("The chance that a droid notices a jedi in range."),
            "friendly_fire_radius": whole("No shot passes through a droid this near.", 0, 32),
            "bolt_life": whole("The steps that a bolt lasts.", 1, 1024),
            "unjam": flag("A blocked jedi steps aside."),
            "max_steps": whole("The battle ends after this many.", 1, MILLION),
        }),
        "map": either("The pieces, drawn from the top left.", list_of("Rows.", rows), rows),
        "attacker": mapping("The jedi.", {"jedi": pieces}),
        "defender": mapping("The droids.", {"droids": pieces}),
    }, "model")


def scenario_file(tables: Tables) -> Schema:
    models = {"tactical": tactical(tables), "armada": armada(tables), "attrition": attrition(),
              "ground": ground()}
    return {
        "description": "A battle, in any of the models.",
        "type": "object",
        "properties": {"model": choice("The kind of battle; by default tactical.", *models)},
        "allOf": [
            {"if": {"properties": {"model": {"const": model}},
                    "required": [] if model == "tactical" else ["model"]},
             "then": keys}
            for model, keys in models.items()
        ],
    }


def campaign_race(tables: Tables) -> Schema:
    def line(about: str) -> Schema:
        return text(about, DESCRIPTION_BYTES)

    return mapping("A race to play or to meet. Its figures are percentages.", {
        "race": part(tables, "A race of the catalogue.", "races"),
        "people": text("The plural of its name."),
        "trait": line("What its figures come to, in words."),
        "income": whole("Of all its income.", 10, 500),
        "colony_income": whole("Of the income of all colonies but the first.", 0, 500),
        "salvage": whole("Of the usual salvage.", 0, 500),
        "refund": whole("Of the cost of scrapped ships; by default 25.", 0, 100),
        "research": whole("Technologies for a hundred victories; by default 200.", 0, 400),
        "offers": whole("Technologies to choose from; by default 3.", 1, 5),
        "peace": whole("Of the weariness that its rivals gain.", 0, 500),
        "spies": flag("It sees the designs ahead without a scout."),
        "invades_at_once": flag("Its invasions take no time."),
        "settles_anywhere": flag("Any colony base settles any planet."),
        "leader": text("Who speaks for it as a rival."),
        "greeting": line("Said as the fleet enters its sector."),
        "threat": line("Said when it grows angry."),
        "plea": line("Said when it asks for peace."),
    }, "race", "people")


def campaign_file(tables: Tables) -> Schema:
    def difficulty(name: str) -> Schema:
        return mapping(f"The terms on {name}.", {
            "enemies": whole("Percent, of all fleets but the Guardian.", 10, 500),
            "guardian": whole("Percent of the Guardian's hull that is whole.", 10, 100),
            "spare_time": whole("Jumps that may be lost.", 0, 20),
            "player": choice("Who commands the enemy.", "cadet", "captain", "commodore", "admiral"),
        })

    ship = either("A design, or its name.", design(tables),
                  {"description": "One under `designs`, or a stock design.", "type": "string"})
    kinds = ("patrol", "raid", "escort", "siege", "defense", "ambush", "monster", "derelict",
             "trader")
    sector = mapping("A rival's part of the map.", {
        "name": text("The sector's name."),
        "columns": whole("Of three systems each, before its capital; by default 4.", 1, 6),
        "strength": whole("A patrol by its capital, in percent of the scale.", 10, 1000),
        "colonies": whole("Percent again, of its sieges and its capital.", 10, 200),
        "systems": list_of("The kinds that are dealt.", choice("A kind of system.", *kinds), 32),
        "monsters": list_of("Those that it may hold.", mapping("A kind of monster.", {
            "design": ship,
            "worth": whole("BC of a rival's ships that one stands for.", 10, MILLION),
        }, "design", "worth"), 4),
    }, "name", "systems")
    return mapping("A campaign.", file_keys() | {
        "components": components(tables),
        "designs": design_list(tables),
        "rounds": whole("The limit of a battle; by default 30.", 10, 100),
        "first_retreat": whole("The first round in which the player may retreat.", 1, 10),
        "delayed_retreat": flag("A retreat takes a round, whatever the rules are."),
        "first_level": whole("The level of the age at the start.", 1, 249),
        "last_level": whole("The level of the age at the Guardian.", 1, 249),
        "economy": mapping("All but the first three are percentages of the scale.", {
            "money": whole("BC at the start.", 0, MILLION),
            "scale": whole("BC of a patrol at the start.", 100, MILLION),
            "growth": whole("Percent that the scale grows in a jump.", 0, 100),
            "home": whole("The income of the first colony.", 1, 200),
            "settled": whole("The income of a settled colony.", 1, 200),
            "captured": whole("The income of a captured colony.", 1, 200),
            "salvage": whole("Percent of the cost of what a victory destroys.", 0, 100),
            "reward": whole("For beating a patrol.", 0, 200),
        }, "scale", "home", "settled", "captured"),
        **{name: difficulty(name) for name in ("easy", "normal", "hard")},
        "fleet": list_of("The player's first designs.", mapping("A design and its ships.", {
            "design": ship,
            "count": whole("How many ships.", 0, 10_000),
        }, "design"), 6),
        "freighter": ship,
        "guardian": ship,
        "guardians_star": text("Where the last battle is."),
        "sectors": list_of("From home outwards.", sector, 5),
        "races": list_of("At least one more than there are sectors.", campaign_race(tables), 24),
        "stars": list_of("Names for the systems.", text("A name."), 200),
    }, "name", "economy", "fleet", "freighter", "guardian", "guardians_star", "sectors", "races",
        "stars")


def read_table(path: Path) -> list[dict[str, str]]:
    return list(csv.DictReader(path.read_text(encoding="utf-8").splitlines(), delimiter="\t"))


def main() -> None:
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    folder, *paths = map(Path, sys.argv[1:])
    tables = {path.stem: read_table(path) for path in paths}
    for name, title, describe in (("scenario", "scenario", scenario_file),
                                  ("designs", "design file", design_file),
                                  ("mod", "mod", mod_file),
                                  ("pack", "pack", pack_file),
                                  ("campaign", "campaign", campaign_file)):
        schema = {"$schema": "http://json-schema.org/draft-07/schema#",
                  "title": f"Starfray {title}", **describe(tables)}
        (folder / f"{name}.schema.json").write_text(json.dumps(schema, indent=2) + "\n")


if __name__ == "__main__":
    main()
