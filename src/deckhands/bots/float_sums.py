"""Sums of floats that compile well, and round alike in every build and Python version."""


def total(numbers: list[float]) -> float:
    result = 0.0
    for number in numbers:
        result += number
    return result


def total_at(numbers: list[float], places: list[int], start: float = 0.0) -> float:
    for place in places:
        start += numbers[place]
    return start


def dot(counts: list[int], numbers: list[float]) -> float:
    result = 0.0
    for place, count in enumerate(counts):
        result += count * numbers[place]
    return result
