// Each data file needs an import here and an entry in its list.
import grains from './ingredients/grains.json' with { type: 'json' };
import pasta from './ingredients/pasta.json' with { type: 'json' };
import beans from './ingredients/beans.json' with { type: 'json' };
import canned from './ingredients/canned.json' with { type: 'json' };
import condiments from './ingredients/condiments.json' with { type: 'json' };
import oilsVinegars from './ingredients/oils-vinegars.json' with { type: 'json' };
import baking from './ingredients/baking.json' with { type: 'json' };
import spices from './ingredients/spices.json' with { type: 'json' };
import vegetables from './ingredients/vegetables.json' with { type: 'json' };
import herbs from './ingredients/herbs.json' with { type: 'json' };
import fruit from './ingredients/fruit.json' with { type: 'json' };
import frozenProduce from './ingredients/frozen-produce.json' with { type: 'json' };
import driedFruit from './ingredients/dried-fruit.json' with { type: 'json' };
import juices from './ingredients/juices.json' with { type: 'json' };
import meat from './ingredients/meat.json' with { type: 'json' };
import poultry from './ingredients/poultry.json' with { type: 'json' };
import seafood from './ingredients/seafood.json' with { type: 'json' };
import dairy from './ingredients/dairy.json' with { type: 'json' };
import cheese from './ingredients/cheese.json' with { type: 'json' };
import plantBased from './ingredients/plant-based.json' with { type: 'json' };
import nutsSeeds from './ingredients/nuts-seeds.json' with { type: 'json' };
import bread from './ingredients/bread.json' with { type: 'json' };
import crackers from './ingredients/crackers.json' with { type: 'json' };
import breakfastKeto from './recipes/breakfast-keto.json' with { type: 'json' };
import breakfastPlantBased from './recipes/breakfast-plant-based.json' with { type: 'json' };
import breakfastSavory from './recipes/breakfast-savory.json' with { type: 'json' };
import breakfastSweet from './recipes/breakfast-sweet.json' with { type: 'json' };
import breakfastThrifty from './recipes/breakfast-thrifty.json' with { type: 'json' };
import snackEveryday from './recipes/snack-everyday.json' with { type: 'json' };
import snackKeto from './recipes/snack-keto.json' with { type: 'json' };
import snackThrifty from './recipes/snack-thrifty.json' with { type: 'json' };
import asianEveryday from './recipes/asian-everyday.json' with { type: 'json' };
import asianFavorites from './recipes/asian-favorites.json' with { type: 'json' };
import asianLowCarb from './recipes/asian-low-carb.json' with { type: 'json' };
import indianEveryday from './recipes/indian-everyday.json' with { type: 'json' };
import indianFavorites from './recipes/indian-favorites.json' with { type: 'json' };
import indianLowCarb from './recipes/indian-low-carb.json' with { type: 'json' };
import mediterraneanEveryday from './recipes/mediterranean-everyday.json' with { type: 'json' };
import mediterraneanFavorites from './recipes/mediterranean-favorites.json' with { type: 'json' };
import mediterraneanLowCarb from './recipes/mediterranean-low-carb.json' with { type: 'json' };
import pantrySuppers from './recipes/pantry-suppers.json' with { type: 'json' };
import thriftyAndLight from './recipes/thrifty-and-light.json' with { type: 'json' };
import americanThrifty from './recipes/american-thrifty.json' with { type: 'json' };
import mexicanThrifty from './recipes/mexican-thrifty.json' with { type: 'json' };
import italianThrifty from './recipes/italian-thrifty.json' with { type: 'json' };
import familyDinners from './recipes/family-dinners.json' with { type: 'json' };
import quickMains from './recipes/quick-mains.json' with { type: 'json' };
import seedAndGrainMains from './recipes/seed-and-grain-mains.json' with { type: 'json' };
import americanMains from './recipes/american-mains.json' with { type: 'json' };
import italianMains from './recipes/italian-mains.json' with { type: 'json' };
import mexicanMains from './recipes/mexican-mains.json' with { type: 'json' };
import ketoMeatAndFish from './recipes/keto-meat-and-fish.json' with { type: 'json' };
import ketoMeatless from './recipes/keto-meatless.json' with { type: 'json' };
import lowCarbMains from './recipes/low-carb-mains.json' with { type: 'json' };

export const ingredientFiles: readonly (readonly unknown[])[] = [
  crackers,
  bread,
  nutsSeeds,
  plantBased,
  cheese,
  dairy,
  seafood,
  poultry,
  meat,
  juices,
  driedFruit,
  frozenProduce,
  fruit,
  herbs,
  vegetables,
  spices,
  baking,
  oilsVinegars,
  condiments,
  canned,
  beans,
  pasta,
  grains,
];

export const recipeFiles: readonly (readonly unknown[])[] = [
  familyDinners,
  quickMains,
  seedAndGrainMains,
  americanMains,
  italianMains,
  mexicanMains,
  ketoMeatAndFish,
  ketoMeatless,
  lowCarbMains,
  italianThrifty,
  mexicanThrifty,
  americanThrifty,
  thriftyAndLight,
  pantrySuppers,
  mediterraneanLowCarb,
  mediterraneanFavorites,
  mediterraneanEveryday,
  indianLowCarb,
  indianFavorites,
  indianEveryday,
  asianLowCarb,
  asianFavorites,
  asianEveryday,
  snackThrifty,
  snackKeto,
  snackEveryday,
  breakfastThrifty,
  breakfastSweet,
  breakfastSavory,
  breakfastPlantBased,
  breakfastKeto,
];
