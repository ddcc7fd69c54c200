/** Fails unless every URL among its arguments answers with success. The image has no curl. */
for (const url of process.argv.slice(2)) {
  const response = await fetch(url, { signal: AbortSignal.timeout(10_000) });
  await response.arrayBuffer();
  console.log(`${url} answered ${response.status}`);
  if (!response.ok) process.exitCode = 1;
}
