"""Lemma 6 for the second checker, from the manual alone. Amounts are in 65,536ths of a move."""

from itertools import combinations

MOVE = 2**16


def price_and_tax(game, hers, his, parts):
    """None unless the position covers the list, whose items are (hers, his, cost, tax)."""
    for a, b in combinations(parts, 2):
        if a[0] & b[0] or a[1] & b[1] or game.takes(a[1], b[0]) or game.takes(b[1], a[0]):
            return None
    left, right = (set().union(*(part[side] for part in parts)) for side in (0, 1))
    if not (left <= hers and right <= his) or game.takes(his - right, left):
        return None
    free = [y for y in hers - left if not game.near[y] & his]
    price = sum(part[2] for part in parts) + MOVE * (len(his - right) - len(free))
    return price, max((part[3] for part in parts), default=0)


def charge(game, hers, his, tax, answer, parts):
    if answer is not None:
        if answer not in hers:
            return float("inf")
        hers, his = hers - {answer}, his - game.near[answer]
    found = price_and_tax(game, hers, his, parts)
    if found is None:
        return float("inf")
    return found[0] if answer is None else found[0] + max(tax, found[1])


def replies_hold(game, hers, his, cost, tax, replies):
    def least(left, right, some):
        return min((charge(game, left, right, tax, *one) for one in some), default=float("inf"))

    unions = [[set().union(*(p[side] for p in parts)) for side in (0, 1)] for _, parts in replies]
    return (
        all(price_and_tax(game, *both, one[1]) for both, one in zip(unions, replies, strict=True))
        and least(hers, his, [one for one in replies if one[0] is not None]) <= cost
        and all(least(hers - game.near[u], his - {u}, replies) <= cost + tax for u in his)
    )


def stars_hold(his, cost, tax, gains):
    swings = [max(0, gain * MOVE // 2 - MOVE - tax) for gain in gains]
    return cost >= MOVE * len(his) - MOVE * sum(gains) // 2 + sum(swings[::2]) - sum(swings[1::2])
