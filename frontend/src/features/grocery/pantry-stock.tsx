import type { IngredientSummary, Pantry } from '@larder/contracts';
import { Pencil, X } from 'lucide-react';
import { useState } from 'react';
import { Button } from '../../components/ui/button.tsx';
import { Card, CardHeader } from '../../components/ui/card.tsx';
import { EmptyState } from '../../components/ui/empty-state.tsx';
import { toast } from '../../components/ui/toast.ts';
import { reportFailure } from '../../lib/report-failure.ts';
import { FoodSearch } from './food-search.tsx';
import { groceryApi } from './grocery-api.ts';
import { StockDialog } from './stock-dialog.tsx';
import { SupplyRow } from './supply-row.tsx';

interface PantryStockProps {
  items: Pantry['items'];
  foods: IngredientSummary[];
}

export function PantryStock({ items, foods }: PantryStockProps) {
  const [search, setSearch] = useState('');
  const [editing, setEditing] = useState<IngredientSummary>();
  const [stock] = groceryApi.useStockPantryMutation();
  const [unstock] = groceryApi.useUnstockPantryMutation();
  const onFailure = reportFailure("Couldn't update your pantry");

  function remove({ ingredientId, name, grams }: Pantry['items'][number]) {
    const onClick = () => void stock({ ingredientId, grams }).unwrap().catch(onFailure);
    unstock(ingredientId)
      .unwrap()
      .then(
        () => toast({ title: `Removed ${name}`, action: { label: 'Undo', onClick } }),
        onFailure,
      );
  }

  return (
    <Card>
      <CardHeader
        title="Your pantry"
        description="New plans use these foods first and leave them out of the total. Amounts don’t go down as you cook, so check them before your next plan."
      />
      <FoodSearch foods={foods} text={search} onTextChange={setSearch} onPick={setEditing} />
      {items.length === 0 ? (
        <EmptyState
          as="h3"
          picture="jar"
          title="Nothing here yet"
          description="Add that half bag of rice, or choose “I&nbsp;have&nbsp;this” on a grocery list."
        />
      ) : (
        <ul aria-label="Foods at home" className="mt-6">
          {items
            .toSorted((a, b) => a.name.localeCompare(b.name))
            .map((item) => (
              <SupplyRow key={item.ingredientId} name={item.name} note={item.amount}>
                <Button
                  variant="ghost"
                  size="icon"
                  aria-label={`Change the amount of ${item.name}`}
                  onClick={() => setEditing(foods.find(({ id }) => id === item.ingredientId))}
                >
                  <Pencil aria-hidden />
                </Button>
                <Button
                  variant="ghost"
                  size="icon"
                  aria-label={`Remove ${item.name}`}
                  onClick={() => remove(item)}
                >
                  <X aria-hidden />
                </Button>
              </SupplyRow>
            ))}
        </ul>
      )}
      {editing && (
        <StockDialog
          food={editing}
          current={items.find(({ ingredientId }) => ingredientId === editing.id)?.amount}
          onClose={(isSaved) => {
            setEditing(undefined);
            if (isSaved) setSearch('');
          }}
        />
      )}
    </Card>
  );
}
