"""Large fields for the ground model's benchmark, as the text of scenarios."""

import random

SIZE = 1024
DROIDS = 100_000
JEDI = 1000


def scenario(cells: dict[tuple[int, int], str]) -> str:
    rows = ("".join(cells.get((x, y), ".") for x in range(SIZE)) for y in range(SIZE))
    return f"model: ground\nsize: [{SIZE}, {SIZE}]\nmap:\n" + "".join(f"  - {r}\n" for r in rows)


def squads() -> str:
    """Squads of 4 x 4 at a pitch of 12 cells, with the jedi spread along the lanes between them."""
    corners = [(32 + 12 * (squad % 80), 32 + 12 * (squad // 80)) for squad in range(DROIDS // 16)]
    cells = {(x + place % 4, y + place // 4): "d" for x, y in corners for place in range(16)}
    jedi = {(x + 7, y + 7): "j" for x, y in random.Random(1).sample(corners, JEDI)}
    return scenario(cells | jedi)


def scatter() -> str:
    """Every piece on a cell drawn at random, which makes a group of most droids."""
    places = random.Random(1).sample(range(SIZE * SIZE), DROIDS + JEDI)
    return scenario({(place % SIZE, place // SIZE): "j" if index < JEDI else "d"
                     for index, place in enumerate(places)})
