export const operationsRoutes = {};
