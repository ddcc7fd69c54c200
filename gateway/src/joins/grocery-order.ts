import { routes } from '@larder/contracts';
import { handle } from '@larder/service-kit';
import type { JoinDependencies } from './dependencies.ts';

export const groceryOrderJoins = ({ services }: JoinDependencies) => [
  handle(routes.orderGroceries, async (call) => {
    const { params, body } = call;
    const list = await services.call(call, routes.getList, { params });
    return services.forward(call, routes.createOrderLink, {
      body: { ...body, planId: params.id, list },
    });
  }),
];
