### The tips of each game's guided first game, in the order in which they come.

# For a move that the tip does not ask for.
lesson-not-yet = That comes later. For now, follow the tip.

## Sea of Lies

lesson-tip-lies-tell-the-truth = Each turn you claim a tale, and lay a card face down. Start honestly: tap Great Feat, then lay that very card.
lesson-tip-lies-contest = There are ten of each card. Nine Foul Rumors are discarded, and you hold the tenth. So this must be a lie!
lesson-tip-lies-believe = Catching a liar won you 2 crew. Doubting the truth costs 2, and plenty of Great Feats are still out there. Believe this one.
lesson-tip-lies-bluff = Each truth adds to the Main Deck, and a lie that gets by takes it all. Tap Great Feat, but lay your Hogwash.
lesson-tip-lies-you-decide = They fell for it! From here on you decide. Few Creepy Secrets are in sight: would you doubt this one?
lesson-tip-lies-true-or-not = True or not? The discards are your best clue.
lesson-tip-lies-your-character = Your character decides what each tale does for you. Pick the one that gains most, true or not.
lesson-tip-lies-goal = The first to 15 crew wins. Tap a rival to see what their tales do.
lesson-tip-lies-closing = That is the whole game: tell a tale, count the discards, and dare to doubt.

## The Sunken Crown

lesson-tip-crown-explore = Most points at the last sunset win. Tap an island. Hope for loot, not a yikes: a monster.
lesson-tip-crown-flip = A Sabre goes to your hand. With Draw 5, you may flip five cards. Flip another.
lesson-tip-crown-boon = A boon, to play later. Push your luck.
lesson-tip-crown-yikes = A yikes! Die plus Skill: you trail 6 to 8. Defenders win ties, so add your Grog.
lesson-tip-crown-equip = You won the tie! The boar scores, plus a bonus for most yikes. Carried cards score too: equip the Sabre.
lesson-tip-crown-one-action = Your captain gets one action a turn, so end it.
lesson-tip-crown-rob = Ironjaw has found the Crown. Rob him: if you win, his whole hand is yours!
lesson-tip-crown-robbed = The Crown goes straight to your boat, where nobody can take it. End the turn.
lesson-tip-crown-lair = Crabs beat Ironjaw, and made island 3 their lair. Explore another island.
lesson-tip-crown-stop = A Necklace! Your hand can be robbed. Stop now: each unused flip stows a card.
lesson-tip-crown-stow = Stow the Necklace in your boat.
lesson-tip-crown-safe = More points, safe for good. End the turn.
lesson-tip-crown-fight = A lair blocks its island, but these Crabs are weak. Tap island 3 to fight.
lesson-tip-crown-hoard = The Crabs score in your boat, and their hoard comes to your hand. End the turn.
lesson-tip-crown-tide = After a whole round with no flip, the tide turns: you must explore before all else. The next sunset ends this game.
lesson-tip-crown-closing = That is the game. A full one lasts three sunsets, and you can pay cards to hire crew, who act as well. Those who tie for most points share the win.
