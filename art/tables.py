"""Each place's table, with its props. The picture shows 17 by 13 units, and a wide window only the middle 9 of those 13."""

import math
import random

import numpy as np

import props
from kit import Skin, at, box, circle, metal, polar, prism, rod, skin, star, words
from props import line, strew
from textures import Field, brushed, cloth, clouds, gingham, mix, ramp, stone, tatami, wood


def spread(material: Skin) -> None:
    with at(z=-0.5):
        box(44, 36, 0.5, material, 0)


def workshop() -> None:
    oak = skin(wood(0x80552E, 0xBC8C56, rings=30), 0.55, 11, 0.05)
    for row in range(-5, 6):
        with at(random.uniform(-6, 6), row * 2.3 + 0.4, -0.5, random.choice([0, 180])):
            box(50, 2.26, 0.5, oak, 0.035)
    with at(-6.7, 1.4, turn=11):
        props.plan()
    with at(-5.4, -0.9, 0.01, 62):
        props.pencil()
    with at(-6.6, -2.7, turn=-16):
        props.chisel()
    with at(6.6, 1.7, turn=52):
        props.plane()
    with at(2, 5.9, turn=-4):
        props.rule()
    strew(props.shaving, 8, 6.1, -2.0, 1.5, 1.5)
    strew(props.shaving, 3, -3.5, -5.2, 1.5, 0.4)


def kitchen() -> None:
    spread(skin(gingham(0x7FA6C8, 0xF2EEE2), 0.9, 9, 0.02))
    with at(-6.3, 1.8, turn=215):
        props.coffee(0xE8B23C)
    with at(6.2, -1.9, turn=20):
        props.coffee(0x3E8A7C)
    with at(6.9, 2.1):
        props.biscuits()
    with at(-5.3, -0.5, turn=222):
        props.spoon()
    strew(props.lemon_slice, 2, -6.3, -3.0, 0.9, 0.5)
    strew(props.biscuit, 2, -1, 5.8, 2, 0.3)


def tailor() -> None:
    spread(skin(cloth(0xA9666C, 0xCE9492), 0.95, 6, 0.03))
    chalk = skin(0xF2E6DC, 1)
    for step in range(46):
        line([polar(9.2, 135 + step * 2 + it, 3.8, 0) for it in (0, 1.1)], 0.04, chalk, 0.002)
    with at(6.5, 0.9, turn=108, size=1.15):
        props.scissors()
    with at(-6.6, 2.3):
        props.pincushion()
    for x, y, colour in (-7.3, -0.3, 0x2F5D7C), (-6.1, -0.1, 0xE2B040):
        with at(x, y):
            props.spool(colour)
    with at(-6.9, -2.0, 0.5, -25, 90):
        props.spool(0xF2EAD8)
    with at(7.0, -2.6, turn=212):
        props.tape()
    strew(props.button, 6, -5.6, -3.1, 1.1, 0.7)
    strew(props.button, 5, 1, 5.6, 3, 0.5)


def sea_chart() -> Field:
    across, down = ramp(2048)
    land = 0.42 * clouds(2048, 5, 4) + 5.2 * np.hypot((across - 0.5) * 1.05, down - 0.5) - 1.75
    paper = stone(0xD2BC8C, 0xEADBB4, 2048, 5, 0.02)
    sea = mix(paper, 0x8FB4AC, 0.5 + 0.4 * np.exp(-np.abs(land) * 5))
    chart = mix(sea, paper * (1, 0.9, 0.72), land * 200)
    slope = np.hypot(*np.gradient(land)) + 1e-6
    for level, strength in (0, 0.9), (-0.12, 0.3), (-0.28, 0.18):
        chart = mix(chart, 0x4A3820, strength * np.exp(-(((land - level) / slope / 1.3) ** 2)))
    for along in across, down:
        chart = mix(chart, 0x4A3820, 0.3 * np.exp(-((((along * 11) % 1 - 0.5) * 190) ** 2)))
    return chart


def chart_table() -> None:
    spread(skin(sea_chart(), 0.85, 21))
    ink = skin(0x5A4228, 0.9)
    with at(-6.0, -2.0):
        props.rose(1.5, ink, skin(0xB4553A, 0.9))
        line([*circle(1.15), (1.15, 0)], 0.025, ink)
        for index in range(16):
            line([polar(1.5, index * 22.5), polar(20, index * 22.5)], 0.01, ink, 0.002)
    with at(6.3, 1.8, turn=-18):
        props.compass()
    with at(7.4, -0.9, turn=222):
        props.dividers()
    with at(-7.4, 2.5):
        props.rope()
    with at(-1, 5.9, turn=6):
        props.spyglass()


def glasshouse() -> None:
    with at(z=-0.06):
        spread(skin(stone(0x6A6050, 0x9A907C, 256), 1, 3))
    clays = [skin(stone(0xA85C34, 0xD08C5C, 512, 3, 0.05, seed), 0.75, 5, 0.06) for seed in range(5)]
    for row in range(-5, 7):
        for column in range(-7, 8):
            with at(column * 2.16 + row % 2 * 1.08, row * 1.87, -0.3, 30 + 60 * random.randrange(6)):
                prism(circle(1.2, sides=6), 0.3, random.choice(clays), 0.05)
    with at(-6.9, 1.6, size=1.05):
        props.fern()
    with at(6.9, -1.9, size=0.95):
        props.geranium()
    with at(6.4, 2.4, size=0.85):
        props.rosette()
    with at(-5.9, -2.6, turn=25):
        props.trowel()
    with at(0.5, 6.6, size=0.8):
        props.fern()


def machine_shop() -> None:
    iron = skin(brushed(0x30353A, 0x565E66), 0.48, 9, Metallic=0.5)
    spread(iron)
    for row in range(-10, 12):
        for column in range(-13, 14):
            with at(column * 0.8, row * 0.8, turn=45 + 90 * ((row + column) % 2), size=(1, 0.2, 1)):
                prism(circle(0.36, sides=10), 0.035, iron, 0.015)
    with at(z=0.04):
        with at(-7.3, 1.9):
            props.gear(1.75, props.steel(), 6, 0.34, 0.36)
        with at(-5.9, -0.72, turn=9):
            props.gear(0.92, props.brass(), 4, 0.34, 0.36)
        with at(6.0, -1.2, turn=66):
            props.spanner()
        with at(7.0, 2.4, turn=150):
            props.oil_can()
        strew(props.nut, 5, -6.3, -3.0, 1.3, 0.6)
        strew(props.bolt, 2, 7.0, -2.8, 0.5, 0.7)
        strew(props.nut, 4, 1, 5.6, 2.5, 0.4)


def tea_house() -> None:
    spread(skin(tatami(), 0.6, 7, 0.04))
    for x in -4.9, 8.3:
        with at(x):
            box(0.62, 40, 0.015, skin(cloth(0x1E2A38, 0x3A4A5C, 256, 32), 0.9, 2), 0.005)
    with at(6.5, 1.7, turn=205):
        props.teapot()
    for x, y, colour in (5.6, -1.3, 0xEDE4D0), (7.1, -2.4, 0xB8683C):
        with at(x, y, 0.02):
            props.tea_bowl(colour)
    with at(-8.3, -2.6, turn=58, size=1.25):
        props.cherry_branch()
    strew(props.petal, 14, -5.9, -2.2, 1.7, 1.8)
    strew(props.petal, 9, 0, 5.5, 4, 0.8)


def locksmith() -> None:
    spread(skin(wood(0x2E160C, 0x5E3018), 0.4, 10))
    box(16.6, 11.4, 0.02, skin(stone(0x123626, 0x24563C, bumps=6, grit=0.12), 0.55, 8, 0.06), 0.01)
    gilt = metal(0xC89A48, 0.45)
    for inset in 0.35, 0.5:
        x, y = 8.3 - inset, 5.7 - inset
        line([(-x, -y), (x, -y), (x, y), (-x, y), (-x, -y)], 0.035, gilt, 0.02)
    with at(z=0.02):
        with at(-6.6, 2.7, turn=-72):
            props.key_ring()
        with at(6.2, -1.9, turn=-20):
            props.padlock()
        with at(6.6, 2.4, turn=-40):
            props.candle()
        for x, y, turn, lobes in (-6.7, -2.4, 14, 4), (-5.6, -3.4, 168, 1), (-0.8, 5.0, 8, 3):
            with at(x, y, turn=turn):
                props.key(lobes=lobes)


def garden() -> None:
    spread(skin(stone(0x456A22, 0x7C9C3A, bumps=6, grit=0.2), 1, 14))
    props.lawn(22, 17, 90_000)
    with at(-6.9, 2.0, turn=24):
        props.burrow()
    with at(6.4, 2.2, size=1.1):
        props.toadstools()
    for x, y, turn in (6.6, -1.4, -125), (7.3, -1.9, -105):
        with at(x, y, turn=turn, size=0.85):
            props.carrot()
    for step in range(4):
        with at(-6.0 + 0.35 * math.sin(step * 1.7), -0.5 - step * 0.95, 0.05, step * 50, size=1.15):
            props.pebble()
    for x, y in (-7.6, -2.2), (5.1, -3.4), (-2, 5.7), (3, -5.4):
        strew(props.daisy, 4, x, y, 0.8, 0.9)


def observatory() -> None:
    spread(skin(stone(0x0E1630, 0x22305A, bumps=3, grit=0.06), 0.6, 22, Specular_IOR_Level=0.2))
    gilt, shine = skin(0xB8924A, 0.4, Metallic=0.6, Emission_Strength=0.06), skin(0xFFE6B0, Emission_Strength=0.7)
    for radius in 5.2, 5.45, 7.4, 9.3:
        line([*circle(radius, sides=150), (radius, 0)], 0.022, gilt)
    for index in range(120):
        line([polar(5.2, index * 3), polar(9.3 if index % 10 == 0 else 5.45, index * 3)], 0.014, gilt)
    for index, numeral in enumerate("I II III IV V VI VII VIII IX X XI XII".split()):
        with at(*polar(5.8, 75 - index * 30), 0.01, -15 - index * 30):
            words(numeral, 0.6, gilt)
    for _ in range(260):
        with at(random.uniform(-11, 11), random.uniform(-7, 9)):
            rod(random.uniform(0.01, 0.028), 0.01, shine, 8)
    for index in range(12):
        stars = [polar(6.6 + index % 2 * 1.5, index * 30 + 8)]
        for step in range(4):
            stars.append(polar(random.uniform(0.4, 0.7), index * 30 + 90 + step * random.uniform(-50, 50), *stars[-1]))
        line(stars, 0.012, gilt)
        for x, y in stars:
            with at(x, y):
                prism(star(4, 0.13, 0.3), 0.02, shine, 0)
    with at(6.8, 1.5):
        props.armillary()
    with at(-7.0, 2.2, turn=16):
        props.book()
    with at(-8.0, -1.2, turn=-42, size=0.9):
        props.spyglass()
    with at(6.7, -2.9):
        props.gear(1.1, props.brass(), 5, 0.1, 0.15)
