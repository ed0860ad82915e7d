"""A higher room invites a player once: when the bankroll first suits it."""

from decimal import Decimal

from bjgame.play.rooms import Room, next_room, rooms
from bjgame.rules import Rules
from bjgame.storage import stored
from bjgame.storage.save import Save


def invite(save: Save, rules: Rules, chips: Decimal) -> Room | None:
    """The room that now invites a player at a table, if any. Neither it nor one below will again.

    A room that the player has already sat in has no need to.
    """
    room = next_room(rules, chips)
    if not room or chips < room.suiting_bankroll or room.tables[0] in save.get(stored.INVITED):
        return None
    suited = [each.tables[0] for each in rooms()[1:] if each.suiting_bankroll <= chips]
    save.put(stored.INVITED, suited)
    save.commit()
    return None if save.get(stored.SEATS[room.tables[0]]) else room
