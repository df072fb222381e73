/** The Fluent Emoji of each topic, chosen by a model so that no two have the same outline. */
export const TOPICS: Record<string, string[]> = {
  animals: listed(`
    ant bat beaver butterfly camel cat chipmunk cow crab crocodile deer dog-face dolphin duck
    eagle elephant fish flamingo fox giraffe gorilla hedgehog honeybee horse jellyfish kangaroo
    lady-beetle lion lizard llama monkey mouse octopus owl parrot peacock penguin pig rabbit
    rhinoceros rooster scorpion seal shark sloth snail snake spider swan turtle zebra`),
  food: listed(`
    bacon baguette-bread birthday-cake bread butter candy cheese-wedge chocolate-bar croissant
    cupcake egg french-fries glass-of-milk hamburger honey-pot hot-dog lollipop pizza poultry-leg
    pretzel salt sandwich soft-ice-cream spaghetti sushi taco teapot`),
  fruit: listed(`
    avocado banana beans bell-pepper blueberries broccoli carrot cherries coconut cucumber
    ear-of-corn eggplant garlic grapes hot-pepper lemon pear pineapple red-apple strawberry
    watermelon`),
  vehicles: listed(`
    aerial-tramway airplane auto-rickshaw automobile bicycle bus canoe fire-engine flying-saucer
    helicopter high-speed-train kick-scooter locomotive motorcycle parachute racing-car rocket
    sailboat satellite ship skateboard speedboat tractor tram`),
  clothes: listed(`
    backpack ballet-shoes billed-cap coat crown dress glasses gloves graduation-cap handbag
    high-heeled-shoe hiking-boot jeans kimono necktie one-piece-swimsuit ribbon ring running-shoe
    scarf shorts socks t-shirt thong-sandal top-hat umbrella watch womans-hat`),
  household: listed(`
    alarm-clock basket bathtub bed broom bucket candle chair couch-and-lamp door electric-plug
    fork-and-knife key light-bulb mirror potted-plant radio roll-of-paper shower soap sponge
    spoon teddy-bear telephone television toilet toothbrush window`),
  school: listed(`
    abacus artist-palette backpack bell books crayon envelope globe-showing-americas laptop
    magnet microscope open-book paintbrush paperclip pushpin school scissors straight-ruler
    telescope test-tube triangular-ruler`),
  nature: listed(`
    cactus cloud comet crescent-moon deciduous-tree evergreen-tree feather fire four-leaf-clover
    maple-leaf mountain mushroom palm-tree rainbow seedling snowflake snowman spider-web
    spiral-shell star sun sunflower tornado tulip volcano water-wave`),
  sports: listed(`
    american-football boomerang bow-and-arrow bowling boxing-glove chess-pawn diving-mask
    fishing-pole flag-in-hole goal-net ice-hockey ice-skate kite martial-arts-uniform ping-pong
    puzzle-piece skis sled soccer-ball sports-medal tennis trophy yo-yo`),
  music: listed(`
    accordion bell drum flute guitar headphone long-drum maracas microphone musical-keyboard
    musical-note postal-horn saxophone trumpet violin`),
  body: listed(`
    anatomical-heart bone brain ear eye flexed-biceps foot leg lungs mouth nose raised-hand
    tongue tooth`),
};

/** The countries whose flags are simple, and unlike each other at a glance. */
export const COUNTRIES: string[] = listed(`
  ar at au bd be br ca cn co cu cz de dk dz ee es fi fr gb gh gr il in it jm jp ke kr ng nl no pa
  pk pl pt se th tz ua us za`);

/** What there is to count, from one thing to twelve. */
export const COUNTED: string[] = listed(`
  sun cat-face balloon fish red-apple lady-beetle star strawberry tulip soccer-ball droplet
  four-leaf-clover`);

function listed(names: string): string[] {
  return names.trim().split(/\s+/);
}
