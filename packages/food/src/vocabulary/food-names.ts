import type { Kind } from './traits.ts';

/** What the foods are, then their names: commas part the foods and bars their synonyms. */
export type NameRow = readonly [kinds: readonly Kind[], names: string];

/** Particular foods, whether the catalogue has them or not. These always mean what they say. */
export const FOODS: readonly NameRow[] = [
  [
    ['milk'],
    `milk|cow milk|cows milk, butter, buttermilk, ghee|clarified butter, cream, sour cream,
     heavy cream, whipped cream, ice cream, half and half, creme fraiche, crema, yogurt, kefir,
     labneh, skyr, curd, whey, casein|caseinate, lactalbumin, condensed milk, evaporated milk,
     goat milk, sheep milk, milk chocolate, white chocolate, gelato, dulce de leche`,
  ],
  [
    ['cheese'],
    `cheese, cheddar, mozzarella, feta, ricotta, paneer, halloumi, provolone, gouda, brie,
     camembert, mascarpone, burrata, queso, cotija, monterey jack, pepper jack, colby, havarti,
     muenster, fontina, cream cheese, cottage cheese, goat cheese|chevre, blue cheese`,
  ],
  [
    ['cheese', 'not-vegetarian'],
    `parmesan|parmigiano|parm, pecorino|romano, gruyere, gorgonzola, grana padano, manchego,
     asiago, roquefort, emmental`,
  ],
  [['eggs'], 'egg, egg white, egg yolk|yolk, albumin|albumen|ovalbumin, lysozyme, duck egg'],
  [['eggs'], 'mayonnaise|mayo'],
  [['eggs', 'wheat'], 'egg noodle, wonton, egg roll wrapper'],
  [
    ['fish'],
    `salmon, lox, tuna, albacore, cod, tilapia, haddock, halibut, pollock, trout, catfish, sardine,
     anchovy, mackerel, herring, bass, sea bass, snapper, swordfish, flounder, sole, mahi mahi|mahi,
     perch, pike, carp, eel, hake, whiting, swai, grouper, monkfish, walleye, bonito, dashi, caviar,
     roe, surimi, fish sauce, fish oil, worcestershire|worcestershire sauce`,
  ],
  [
    ['shellfish'],
    `shrimp|prawn, crab|crabmeat, lobster, crayfish|crawfish|crawdad, langoustine, krill,
     shrimp paste`,
  ],
  [
    ['molluscs'],
    `clam, mussel, oyster, scallop, squid|calamari, octopus, snail|escargot, abalone, cockle, conch,
     cuttlefish, oyster sauce`,
  ],
  [
    ['tree nuts'],
    `almond, walnut, pecan, cashew, pistachio, hazelnut|filbert, macadamia|macadamia nut,
     brazil nut, pine nut|pignoli|pinon, chestnut, marzipan, praline, nougat, amaretto,
     almond milk, cashew milk, cashew cream, almond butter, cashew butter, almond flour`,
  ],
  [['tree nuts', 'milk', 'cocoa'], 'nutella'],
  [
    ['peanuts', 'legume'],
    'peanut|groundnut|ground nut|goober|arachis|monkey nut, peanut butter|pb, peanut oil',
  ],
  [
    ['soy', 'legume'],
    `soy|soya|soybean|soy bean|soya bean, tofu|bean curd, tempeh, edamame, miso, natto, tamari,
     soy milk|soya milk|soymilk, soy yogurt, lecithin|soy lecithin, tvp|textured vegetable protein`,
  ],
  [['soy', 'wheat', 'legume'], 'soy sauce|soya sauce|shoyu, hoisin|hoisin sauce'],
  [['sesame', 'seed'], 'sesame|sesame seed|benne|til, sesame oil, tahini|tahina, halva, zaatar'],
  [
    ['wheat', 'grain'],
    `wheat, flour, spelt, kamut, einkorn, emmer, farro, durum, semolina, farina, bulgur, couscous,
     freekeh, triticale, seitan, graham, atta, panko, matzo, phyllo|filo, puff pastry, udon, ramen,
     soba, orzo, spaghetti, linguine, fettuccine, penne, rigatoni, rotini, fusilli, ziti, macaroni,
     farfalle, tagliatelle, gnocchi, ravioli, tortellini, baguette, ciabatta, sourdough, bagel,
     croissant, brioche, pretzel, flour tortilla`,
  ],
  [['not-glutenFree', 'grain'], 'barley, rye, malt, malt vinegar'],
  [['not-glutenFree', 'alcohol'], 'beer|ale|lager'],
  [['not-glutenFree', 'oat', 'grain'], 'oat|oatmeal, oat milk, oat flour'],
  [
    ['beef'],
    `beef, veal, brisket, sirloin, ribeye, oxtail, pastrami, corned beef, tallow, suet, bison,
     beef broth|beef stock`,
  ],
  [
    ['pork'],
    `pork|pig, bacon, ham, prosciutto, pancetta, guanciale, lard, salami, pepperoni, chorizo,
     kielbasa, bratwurst, andouille, mortadella, hot dog`,
  ],
  [['lamb'], 'lamb|mutton'],
  [['mammal-meat'], 'venison, goat, rabbit, elk, liver, gelatin|gelatine, collagen, bone broth'],
  [
    ['poultry'],
    `chicken, turkey, duck, goose, quail, schmaltz, chicken broth|chicken stock, turkey bacon,
     turkey sausage, chicken sausage`,
  ],
  [['not-vegetarian'], 'rennet, marshmallow, carmine|cochineal, isinglass'],
  [['not-vegan'], 'honey, beeswax, royal jelly'],
  [['alcohol', 'sulfite'], 'wine, sherry, marsala, vermouth, champagne'],
  [['alcohol'], 'rum, vodka, whiskey|whisky, bourbon, brandy, tequila, mirin'],
  [['legume'], 'lupin|lupine|lupini, fava|fava bean|broad bean, fenugreek, carob, guar, tamarind'],
  [['legume'], 'chickpea|garbanzo|garbanzo bean|chick pea|chana, lentil, butter bean|lima bean'],
  [['nightshade'], 'eggplant|egg plant|aubergine|brinjal, bell pepper|capsicum, pimento, goji'],
  [['nightshade', 'chili'], 'habanero, scotch bonnet, chipotle, harissa, gochujang, tabasco'],
  [['citrus'], 'tangerine, mandarin, pomelo, kumquat, yuzu, bergamot'],
  [['corn'], 'corn|maize|sweetcorn, polenta, corn syrup'],
  [['cocoa'], 'chocolate|cocoa|cacao'],
  [['coconut'], 'coconut, coconut milk, coconut cream, coconut yogurt, coconut flour'],
  [['gourd'], 'zucchini|courgette'],
  [['tropical-fruit'], 'guava, lychee, passion fruit, jackfruit, dragon fruit, durian'],
  [['pome-fruit'], 'quince'],
  [['berry'], 'gooseberry, elderberry, mulberry, currant'],
  [['seed'], 'poppy seed|poppy, hemp|hemp seed, flaxseed|flax|flax seed|linseed'],
  [['seed'], 'sunflower butter|sunflower seed butter|sunbutter'],
  [['celery'], 'celeriac'],
  [['mushroom'], 'truffle, porcini, oyster mushroom, quorn'],
  [
    [],
    `cilantro|coriander, beet|beetroot, arugula|rocket, persimmon, rhubarb, saffron, sumac, anise,
     tarragon, marjoram, licorice|liquorice, wasabi, seaweed|nori|kelp, taro, cassava|tapioca|yuca,
     sorghum, amaranth, teff, agave, stevia, aspartame, sucralose, xylitol, sorbitol, annatto,
     carrageenan, xanthan|xanthan gum, msg|monosodium glutamate, coffee|espresso, tea, chamomile,
     lemongrass, watercress, endive, kohlrabi, cream of tartar, water chestnut, butter lettuce`,
  ],
];

/** Foods that a recipe may make itself. The name still stands for what the usual kind holds. */
export const DISHES: readonly NameRow[] = [
  [['tree nuts', 'milk'], 'pesto'],
  [['milk'], 'alfredo, bechamel, tzatziki, raita, lassi, ranch, buttered'],
  [['eggs'], 'aioli, meringue, omelet|omelette, frittata, tartar sauce'],
  [['eggs', 'milk'], 'custard, hollandaise, quiche'],
  [['fish', 'eggs', 'milk'], 'caesar dressing'],
  [['sesame', 'legume'], 'hummus|houmous'],
  [['peanuts'], 'satay, peanut sauce'],
  [['soy'], 'teriyaki'],
  [
    ['wheat', 'grain'],
    `pasta, bread, breadcrumb|bread crumb, crouton, pita, naan, chapati|roti, focaccia,
     lasagna|lasagne, pastry`,
  ],
  [['nightshade'], 'salsa, pico de gallo, marinara|marinara sauce, tomato sauce, enchilada sauce'],
  [
    [],
    `guacamole, applesauce, refried bean, baked bean, hash brown, coleslaw|slaw, granola, popcorn,
     chutney, salsa verde, barbecue sauce, tortilla chip, tostada, grit, cauliflower rice,
     riced cauliflower, zucchini noodle, cabbage noodle, flax egg`,
  ],
];

/** Words that mean whichever such food the recipe holds, and any of them when it holds none. */
export const LOOSE_NAMES: readonly NameRow[] = [
  [['wheat'], 'noodle, tortilla, bun, cracker'],
  [['not-vegetarian'], 'sausage, drumstick'],
  [['allium'], 'garlic clove|clove of garlic'],
  [
    [],
    `broth, stock, bouillon, sauce, dressing, vinaigrette, gravy, oil, fat, juice, zest, chili,
     curry, masala, dal, pepper, green, salad, chip, wrap, roll, crumb, shell, toast, jam, jelly,
     pickle, relish, syrup, steak, fillet, chop, roast, burger, hamburger, patty, meatball, rib,
     water, ice, liquid, herb, spice, seasoning, spread, meal, leaf, sprout, fry, clove, muffin,
     cereal, porridge, flake, paste, powder, starch, vegetable, veggie, mixed vegetable, date`,
  ],
];
