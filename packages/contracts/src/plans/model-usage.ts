export const modelUsageRoutes = {};
