packages: [next@16, react]
triggers:
  - read: app/blog/[slug]/opengraph-image.tsx
  - { read: app/api/og/route.tsx, packages: [next@16, '@vercel/og'] }
  - { write: app/icon.tsx, content: "import { ImageResponse } from 'next/og'" }
  - { write: scripts/cards.ts, content: "import satori from 'satori'", packages: [] }
  - { write: lib/card.tsx, content: 'return new ImageResponse(<Card />, size)' }
  - { command: npm install @vercel/og, packages: [] }
  - command: curl -o card.png http://localhost:3000/api/og?title=Hi
  - prompt: give every recipe an og image with its name
  - { write: app/team/opengraph-image/route.tsx, content: '' }
misses:
  - read: app/opengraph-image.png
  - read: app/api/blog/route.ts
  - { write: components/hero.tsx, content: "import Image from 'next/image'" }
  - prompt: put the social links under the profile image
  - { prompt: what does satori mean in zen, packages: [] }
