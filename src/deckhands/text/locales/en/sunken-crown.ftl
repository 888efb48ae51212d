### The game's name, and those of our cards. They must be the same as in house.toml.

sunken-crown-title = The Sunken Crown
sunken-crown-house-pack = House pack

## Cards

sunken-crown-card-scout = Captain Quickstep
sunken-crown-card-drifter = Captain Driftwood
sunken-crown-card-bruiser = Captain Ironjaw
sunken-crown-card-duelist = Captain Redsash
sunken-crown-card-rover = Captain Longstride
sunken-crown-card-veteran = Captain Greywake
sunken-crown-card-swabbie = Swabbie
sunken-crown-card-cook = Cook
sunken-crown-card-diver = Diver
sunken-crown-card-gunner = Gunner
sunken-crown-card-bosun = Bosun
sunken-crown-card-pathfinder = Pathfinder
sunken-crown-card-harpooner = Harpooner
sunken-crown-card-rope = Coil of Rope
sunken-crown-card-hook = Boarding Hook
sunken-crown-card-lantern = Storm Lantern
sunken-crown-card-sabre = Sabre
sunken-crown-card-grapnel = Grapnel
sunken-crown-card-chart = Torn Chart
sunken-crown-card-blunderbuss = Blunderbuss
sunken-crown-card-pistols = Brace of Pistols
sunken-crown-card-necklace = Pearl Necklace
sunken-crown-card-chest = Iron-bound Chest
sunken-crown-card-crown = The Sunken Crown
# The same card without its article, to follow an owner: "Ann's Sunken Crown".
sunken-crown-card-crown-bare = Sunken Crown
sunken-crown-card-grog = Flask of Grog
sunken-crown-card-monkey = Biting Monkey
sunken-crown-card-doubloon = Lucky Doubloon
sunken-crown-card-smoke-pot = Smoke Pot
sunken-crown-card-coffee = Black Coffee
sunken-crown-card-pigeon = Carrier Pigeon
sunken-crown-card-net = Casting Net
sunken-crown-card-spyglass = Spyglass
sunken-crown-card-crab = Thieving Crabs
sunken-crown-card-bats = Cave Bats
sunken-crown-card-snake = Vine Snake
sunken-crown-card-boar = Wild Boar
sunken-crown-card-skeleton = Restless Bones
sunken-crown-card-shark = Reef Shark
sunken-crown-card-ghost = Drowned Admiral
sunken-crown-card-kraken = The Kraken
sunken-crown-card-sunset = Sunset

## What a seat is called when a bot plays it, in mid-sentence

sunken-crown-role-scout = Quickstep
sunken-crown-role-drifter = Driftwood
sunken-crown-role-bruiser = Ironjaw
sunken-crown-role-duelist = Redsash
sunken-crown-role-rover = Longstride
sunken-crown-role-veteran = Greywake
