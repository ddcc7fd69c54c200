// Each data file needs an import here and an entry in its list.
import grains from './ingredients/grains.json' with { type: 'json' };
import pasta from './ingredients/pasta.json' with { type: 'json' };
import beans from './ingredients/beans.json' with { type: 'json' };
import canned from './ingredients/canned.json' with { type: 'json' };
import condiments from './ingredients/condiments.json' with { type: 'json' };
import oilsVinegars from './ingredients/oils-vinegars.json' with { type: 'json' };
import baking from './ingredients/baking.json' with { type: 'json' };
import spices from './ingredients/spices.json' with { type: 'json' };

export const ingredientFiles: readonly (readonly unknown[])[] = [
  spices,
  baking,
  oilsVinegars,
  condiments,
  canned,
  beans,
  pasta,
  grains,
];

export const recipeFiles: readonly (readonly unknown[])[] = [];
