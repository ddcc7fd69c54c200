export const editRoutes = {};
