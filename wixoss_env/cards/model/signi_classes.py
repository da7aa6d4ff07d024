"""The SIGNI classes, with their Japanese names as values."""

import enum


class SigniClass(enum.Enum):
    """Every SIGNI class in the game. Observations store the index: append, never reorder."""

    ARM = "アーム"
    WEAPON = "ウェポン"
    ORE = "鉱石"
    GEM = "宝石"
    ELECTRIC_MACHINE = "電機"
    WATER_BEAST = "水獣"
    EARTH_BEAST = "地獣"
    SKY_BEAST = "空獣"
    PLANT = "植物"
    DEVIL = "悪魔"
    ANGEL = "天使"
    ANCIENT_WEAPON = "古代兵器"
    ORIGIN_SPIRIT = "精元"
    LABYRINTH = "迷宮"
    DRAGON_BEAST = "龍獣"
    ATOM = "原子"
    BEAUTIFUL_TECHNIQUE = "美巧"
    POISON_FANG = "毒牙"
    SPACE = "宇宙"
    VALOR = "武勇"
    PLAYGROUND = "遊具"
    WISDOM = "英知"
    TRICK = "トリック"
    BLUE_ARCHIVE = "ブルアカ"
    BACTERIA = "微菌"
    COOKING = "調理"
    INSECT = "凶蟲"
    APPARITION = "怪異"
    RIDING_MACHINE = "乗機"
    PRINCESS_ORCHESTRA = "プリオケ"
    VIRTUAL = "バーチャル"
    CRIMSON_LOTUS = "紅蓮"
    PRIPARA = "プリパラ"
    DENONBU = "電音部"
    LIBERATION = "解放派"
    STRUGGLE = "闘争派"
    DEFENSE = "防衛派"
    ORIGIN_PLAYER = "奏元"
    SELENE_ACADEMY = "世怜音女学院"

    @property
    def index(self) -> int:
        return list(SigniClass).index(self)


SPELL_CLASSES = frozenset({SigniClass.BLUE_ARCHIVE, SigniClass.PRINCESS_ORCHESTRA})
"""The classes that a spell can have. A filter on any other class selects only SIGNI."""
