"""The messages that a client can send over its WebSocket."""

from typing import Annotated, Final, Literal, TypeAlias

from msgspec import UNSET, Meta, Struct, UnsetType

from deckhands.protocol.settings import Changes

LONGEST_ID: Final = 40
LONGEST_LINE: Final = 80  # of table talk

Count: TypeAlias = Annotated[int, Meta(ge=0, le=2**31)]
Gesture: TypeAlias = Literal["ahoy", "well-played", "suspicious", "ouch", "laugh", "hurry"]


class Hello(Struct, frozen=True, forbid_unknown_fields=True, tag="hello"):
    """The first frame. A client that has seen `since` events of `match` is sent the rest."""

    token: str
    match: Count = 0
    since: Count = 0
    public: bool = False  # for a screen that everyone can see
    bot: bool = False  # for a program that searches: it is sent the pack, and views to sample from
    elsewhere: bool = False  # from another page: it keeps its people's place, and is sent no match


class Pong(Struct, frozen=True, forbid_unknown_fields=True, tag="pong"):
    number: int


class _Command(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A command takes effect once, however often its `id` is sent. The connection sets the id."""

    id: str = ""


class Play(_Command, frozen=True, tag="play"):
    seat: Count
    prompt: Count
    move: str
    payment: tuple[str, ...] = ()
    story: str = ""


class Wait(_Command, frozen=True, tag="wait"):
    """Cancels the seat's automatic pass or end of turn at this prompt."""

    seat: Count
    prompt: Count


class Back(_Command, frozen=True, tag="back"):
    """Takes a seat back from the bot that covers it."""

    person: Count


class Hold(_Command, frozen=True, tag="hold"):
    """Asks the bots to wait while the player reads. It counts while only one device plays."""

    on: bool


class React(_Command, frozen=True, tag="react"):
    person: Count
    gesture: Gesture


class Say(_Command, frozen=True, tag="say"):
    """A seated person's typed line. It goes to whoever is connected, and is kept nowhere."""

    person: Count
    line: str


class AddPerson(_Command, frozen=True, tag="add_person"):
    name: str


class EditPerson(_Command, frozen=True, tag="edit_person"):
    person: Count
    name: str | UnsetType = UNSET
    plays: bool | UnsetType = UNSET
    role: str | UnsetType | None = UNSET
    auto_pass: bool | UnsetType = UNSET
    auto_end: bool | UnsetType = UNSET


class RemovePerson(_Command, frozen=True, tag="remove_person"):
    person: Count


class Configure(_Command, frozen=True, tag="configure"):
    settings: Changes


class Start(_Command, frozen=True, tag="start"):
    match: Count  # the number of the last one, so that a late tap starts nothing


class Pause(_Command, frozen=True, tag="pause"):
    on: bool


class Abandon(_Command, frozen=True, tag="abandon"):
    match: Count


class HandSeat(_Command, frozen=True, tag="hand_seat"):
    seat: Count
    person: Count


class MovePerson(_Command, frozen=True, tag="move_person"):
    """Moves `person` to the device on which they have joined again as `newcomer`."""

    person: Count
    newcomer: Count


class PassHost(_Command, frozen=True, tag="pass_host"):
    person: Count


class ToLobby(_Command, frozen=True, tag="to_lobby"):
    """The host closes this match's result, so that big screens show the lobby."""

    match: Count


Signal: TypeAlias = Wait | Back | Hold | React | Say  # these store nothing
PersonCommand: TypeAlias = AddPerson | EditPerson | RemovePerson
HostCommand: TypeAlias = (
    Configure | Start | Pause | Abandon | HandSeat | MovePerson | PassHost | ToLobby
)
Command: TypeAlias = Play | Signal | PersonCommand | HostCommand
