globalThis.SwaggerUIBundle({
  url: '/api/openapi.json',
  dom_id: '#viewer',
  tagsSorter: 'alpha',
  filter: true,
  // The default sends the document's address to a validator on the internet.
  validatorUrl: null,
});
