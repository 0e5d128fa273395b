"""House rules."""


class HouseRule:
    pass
