const MAX_MATCHES = 20;

/** Without case, accents or a plural's ending, so that "Jalapenos" finds "jalapeño". */
const stemsOf = (text: string) =>
  (
    text
      .normalize('NFD')
      .replace(/\p{M}/gu, '')
      .toLowerCase()
      .match(/[a-z0-9]+/g) ?? []
  ).map((word) => word.replace(/(?<=\w{3})(?:ies|es|s|y|e)$/, ''));

/** Foods with a word that starts like each typed word. Whole words and short names come first. */
export function findFoods<Food extends { name: string }>(foods: Food[], text: string) {
  const typed = stemsOf(text);
  if (typed.length === 0) return [];
  return foods
    .map((food) => ({ food, stems: stemsOf(food.name) }))
    .filter(({ stems }) => typed.every((word) => stems.some((stem) => stem.startsWith(word))))
    .map(({ food, stems }) => ({
      food,
      whole: typed.filter((word) => stems.includes(word)).length,
    }))
    .sort((a, b) => b.whole - a.whole || a.food.name.length - b.food.name.length)
    .slice(0, MAX_MATCHES)
    .map(({ food }) => food);
}
