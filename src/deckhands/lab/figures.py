"""Numbers as each language writes them.

They are rounded here, so that every language shows the same digits.
"""

from deckhands.text.message import Message, message


def decimal(value: float, places: int) -> Message:
    return message("lab-decimal", number=float(f"{value:z.{places}f}"), places=places)


def exact(value: float) -> Message:
    """With as many decimal places as it needs."""
    return message("lab-exact", number=float(f"{value:zg}"))


def percent(share: float, places: int) -> Message:
    return message("lab-percent", number=decimal(share * 100, places))


def signed(value: float, places: int) -> Message:
    number = decimal(value, places)
    return number if round(value, places) < 0 else message("lab-plus", number=number)
