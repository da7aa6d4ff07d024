"""The families of the SIGNI classes from before the Diva era."""

import enum

from .signi_classes import SigniClass


def _list_classes(names: str) -> frozenset[SigniClass]:
    return frozenset(SigniClass[name] for name in names.split())


class Family(enum.Enum):
    """What is printed before the colon of a class. The values are its classes."""

    IMAGE_SPIRIT = _list_classes("ANGEL DEVIL BEAUTIFUL_TECHNIQUE VALOR WISDOM")
    WAR_SPIRIT = _list_classes("ARM WEAPON POISON_FANG PLAYGROUND TRICK")
    NATURE_SPIRIT = _list_classes("ORE GEM PLANT ATOM SPACE BACTERIA")
    MACHINE_SPIRIT = _list_classes(
        "ELECTRIC_MACHINE ANCIENT_WEAPON LABYRINTH COOKING RIDING_MACHINE CRIMSON_LOTUS"
    )
    LIVING_SPIRIT = _list_classes(
        "WATER_BEAST EARTH_BEAST SKY_BEAST DRAGON_BEAST INSECT APPARITION"
    )
