packages: [next@16, react, stripe@23]
triggers:
  - read: app/api/webhooks/stripe/route.ts
  - read: lib/stripe.ts
  - read: app/api/checkout/route.ts
  - { write: lib/pay.ts, content: "import Stripe from 'stripe'" }
  - { write: lib/portal.ts, content: 'await stripe.billingPortal.sessions.create({ customer })' }
  - command: stripe listen --forward-to localhost:3000/api/hook
  - command: pnpm add @stripe/stripe-js
  - prompt: add stripe so members can upgrade
  - prompt: a few buyers were charged twice yesterday
  - { write: src/events.ts, content: "function onEvent(event: Stripe.Event) {}" }
  - { write: src/card.tsx, content: "return <CardElement />" }
  - prompt: support a partial refund
  - { prompt: let people cancel a subscription, packages: [next@16, stripe] }
misses:
  - { read: lib/stripe.ts, packages: [express, stripe@23] }
  - { read: app/api/checkout/route.ts, packages: [next@16, react] }
  - read: app/pricing/page.tsx
  - command: git checkout -b stripe
  - prompt: give the background diagonal stripes
  - prompt: accept payments with paypal
