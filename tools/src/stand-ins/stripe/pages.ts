import { Router } from 'express';
import { z } from 'zod';
import { findOwner, type Account } from './account.ts';
import { completeCheckout } from './checkouts.ts';
import { controlCustomer } from './controls.ts';
import { missing } from './errors.ts';
import { requireCheckout } from './look-up.ts';
import { checkoutPage, homePage, portalPage } from './views.ts';

const MAX_LISTED = 100;
const payment = z.object({ card: z.enum(['works', 'declines']).default('works') }).prefault({});

/** Stripe's hosted pages, with buttons in the place of card fields. */
export function pagesRouter(account: Account) {
  const router = Router();
  const visitorOf = (id: string) => findOwner(account, id) ?? missing('customer', id);

  router.get('/', (_req, res) => {
    const owners = Object.values(account.customers).filter(({ deleted }) => !deleted);
    res.send(homePage(owners.slice(-MAX_LISTED).reverse()));
  });
  router
    .route('/checkout/:id')
    .get((req, res) => {
      const { owner, checkout } = requireCheckout(account, req.params.id);
      res.send(checkoutPage(owner, checkout));
    })
    .post((req, res) => {
      const { owner, checkout } = requireCheckout(account, req.params.id);
      const declined = payment.parse(req.body).card === 'declines';
      if (declined || checkout.session.status !== 'open')
        res.send(checkoutPage(owner, checkout, declined));
      else res.redirect(303, completeCheckout(owner, checkout));
    });
  router
    .route('/portal/:id')
    .get(({ params: { id } }, res) => {
      const owner = visitorOf(id);
      res.send(portalPage(owner, owner.portalSessions[id]));
    })
    .post((req, res) => {
      controlCustomer(visitorOf(req.params.id), req.body);
      res.redirect(303, req.path);
    });
  return router;
}
