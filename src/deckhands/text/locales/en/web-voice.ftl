### What the bots say, in a bubble with room for about 40 letters. "Up" is after a tale or a
### challenge that went their way, and "down" after one that did not. Write lines that are funny in
### your language; they need not be translations.

## Any bot, once its own lines are used up

web-voice-up-1 = Fair winds at last!
web-voice-up-2 = Put that in the ship's log.
web-voice-up-3 = All skill, of course.
web-voice-up-4 = Ha! Did you see that?
web-voice-up-5 = Smooth sailing.
web-voice-up-6 = Extra grog tonight!
web-voice-up-7 = Just as I planned.
web-voice-up-8 = They'll sing of me in port.
web-voice-down-1 = Barnacles!
web-voice-down-2 = Sink me!
web-voice-down-3 = I blame the weather.
web-voice-down-4 = This is mutiny!
web-voice-down-5 = Only a scratch.
web-voice-down-6 = The tide will turn.
web-voice-down-7 = Nobody saw that.
web-voice-down-8 = Why did I ever leave port?

## Our characters and captains, by id

web-voice-pillager-up-1 = I'll be taking that.
web-voice-pillager-up-2 = Yours, mine... mostly mine.
web-voice-pillager-down-1 = I'll burn your hammock for this!
web-voice-pillager-down-2 = I do the plundering here!

web-voice-gambler-up-1 = The house always wins.
web-voice-gambler-up-2 = Lady Luck owes me a few more.
web-voice-gambler-down-1 = Double or nothing?
web-voice-gambler-down-2 = Those were good odds, I swear.

web-voice-brewmaster-up-1 = That calls for a round!
web-voice-brewmaster-up-2 = Smooth, with a cheeky finish.
web-voice-brewmaster-down-1 = Flat as last year's ale.
web-voice-brewmaster-down-2 = I need a bigger mug.

web-voice-parrot-up-1 = Who's a clever bird? Rawk!
web-voice-parrot-up-2 = Crackers for me! Crackers!
web-voice-parrot-down-1 = Rawk! My feathers!
web-voice-parrot-down-2 = Bad pirate! Bad pirate!

web-voice-alchemist-up-1 = Lead into gold, as predicted.
web-voice-alchemist-up-2 = The experiment is a success.
web-voice-alchemist-down-1 = That was not meant to explode.
web-voice-alchemist-down-2 = Back to the cauldron.

web-voice-navigator-up-1 = Right on course.
web-voice-navigator-up-2 = Just where I charted it.
web-voice-navigator-down-1 = That reef was not on my chart.
web-voice-navigator-down-2 = Who turned my map upside down?

web-voice-musician-up-1 = I shall write a shanty about this.
web-voice-musician-up-2 = Encore! Encore!
web-voice-musician-down-1 = A sour note.
web-voice-musician-down-2 = The next verse is a sad one.

web-voice-quartermaster-up-1 = Entered in the ledger.
web-voice-quartermaster-up-2 = A tidy little profit.
web-voice-quartermaster-down-1 = That comes out of your wages.
web-voice-quartermaster-down-2 = These sums do not add up.

web-voice-siren-up-1 = Come closer, sailors...
web-voice-siren-up-2 = They always follow the song.
web-voice-siren-down-1 = Who gave you earplugs?
web-voice-siren-down-2 = I'll remember you at the rocks.

web-voice-skully-up-1 = I felt it in my bones.
web-voice-skully-up-2 = I cannot stop grinning. Really.
web-voice-skully-down-1 = You saw right through me.
web-voice-skully-down-2 = I have a bone to pick with you.

web-voice-lookout-up-1 = Saw that coming a mile off.
web-voice-lookout-up-2 = Lovely view from up here.
web-voice-lookout-down-1 = I only blinked!
web-voice-lookout-down-2 = Wrong end of the spyglass.

web-voice-smuggler-up-1 = Nothing to declare.
web-voice-smuggler-up-2 = You saw nothing.
web-voice-smuggler-down-1 = Who tipped you off?
web-voice-smuggler-down-2 = That barrel is not mine.

web-voice-scout-up-1 = Too slow!
web-voice-scout-up-2 = In and out, quick as that.
web-voice-scout-down-1 = I tripped!
web-voice-scout-down-2 = Retreat, and fast!

web-voice-drifter-up-1 = The sea provides.
web-voice-drifter-up-2 = Look what washed up.
web-voice-drifter-down-1 = Easy come, easy go.
web-voice-drifter-down-2 = I should have stayed in my hammock.

web-voice-bruiser-up-1 = Next!
web-voice-bruiser-up-2 = That hardly tickled.
web-voice-bruiser-down-1 = Not the jaw!
web-voice-bruiser-down-2 = Now I am angry.

web-voice-duelist-up-1 = Touché!
web-voice-duelist-up-2 = And not a hair out of place.
web-voice-duelist-down-1 = I demand a rematch at dawn.
web-voice-duelist-down-2 = You have creased my sash.

web-voice-rover-up-1 = On to the next horizon!
web-voice-rover-up-2 = Well worth the walk.
web-voice-rover-down-1 = One step too far.
web-voice-rover-down-2 = I walked all this way for that?

web-voice-veteran-up-1 = I have seen worse at breakfast.
web-voice-veteran-up-2 = Watch and learn, youngsters.
web-voice-veteran-down-1 = In my day, that never happened.
web-voice-veteran-down-2 = Oh, my poor knees.
