"""The benchmark's scene for KDE Step: a ball bouncing between walls, with a trail and three live graphs."""

from pathlib import Path
from xml.etree.ElementTree import Element, ElementTree, SubElement

# In a window of 1440 by 900: show the scene at its true size, and press Simulate.
START = "key ctrl+0 sleep 0.2 mousemove 605 38 click 1"


def write(path: Path) -> None:
    world = Element("world", xmlns="http://edu.kde.org/step/StepCoreXML", version="1.0", id="1")
    SubElement(world, "name").text = "world"

    def add(tag: str, kind: str, **properties: object) -> int:
        number = len(world) + 1
        item = SubElement(world, tag, {"class": kind, "id": str(number)})
        for name, value in [("name", f"item{number}"), *properties.items()]:
            SubElement(item, name).text = str(value).replace(" ", "")
        return number

    ball = add("item", "Disk", position=(-2.8, 1.5), velocity=(1.3, 0), mass=1, inertia=0.01, radius=0.1)
    add("item", "WeightForce", weightConst=9.81)
    for position, size in (((-2, -0.85), (3.2, 0.5)), ((-3.4, 1), (0.5, 3)), ((-0.6, 1), (0.5, 3))):
        wall = add("item", "Box", position=position, size=size, mass=1e12, inertia=1e12, color="#ffb0b0b0")
        add("item", "Anchor", body=wall, position=position, angle=0)
    add("item", "Tracer", body=ball, localPosition=(0, 0), color="#ff0000ff")
    against_time = {"objectX": 1, "propertyX": "time", "indexX": -1, "size": (380, 240)}
    as_a_line = {"autoLimitsX": "true", "autoLimitsY": "true", "showLines": "true", "showPoints": "false"}
    for y, quantity, axis in ((2.6, "position", 1), (0, "velocity", 0), (-2.6, "velocity", 1)):
        of_the_ball = {"objectY": ball, "propertyY": quantity, "indexY": axis}
        add("item", "Graph", position=(1.7, y), **of_the_ball, **against_time, **as_a_line)
    add("solver", "AdaptiveEulerSolver", stepSize=1, toleranceAbs=0.001, toleranceRel=0.001)
    add("collisionSolver", "GJKCollisionSolver", toleranceAbs=0.001)
    add("constraintSolver", "CGConstraintSolver")
    ElementTree(world).write(path, encoding="UTF-8", xml_declaration=True)
