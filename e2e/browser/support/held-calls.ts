/**
 * Keeps the page waiting for these calls, so that a loading state can be seen. `fail` answers them
 * with 503, and `mend` lets later ones through.
 */
export async function holdCalls(page, url) {
  const { promise: failing, resolve: fail } = Promise.withResolvers();
  let isMended = false;
  await page.route(url, (route) =>
    isMended ? route.fallback() : failing.then(() => route.fulfill({ status: 503 })),
  );
  return { fail, mend: () => (isMended = true) };
}
