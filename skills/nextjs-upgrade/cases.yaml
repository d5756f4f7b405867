packages: [next@15.3.9]
triggers:
  - prompt: Upgrade this app from Next 15 to 16
  - prompt: can you move us to Next.js 16?
  - prompt: bump next to the latest major
  - prompt: get this repo onto the latest Next.js
  - prompt: what would break if we upgrade? we want next 16
  - prompt: migrate from nextjs 14 to 15
  - prompt: finish the Next 16 upgrade
  - prompt: install next@16
  - command: npx @next/codemod@canary upgrade latest
  - prompt: take us to next 14
misses:
  - prompt: add an upgrade button to the pricing page of this Next.js app
  - prompt: put the update next to the title
  - prompt: jump to next 15 items on scroll
  - prompt: upgrade typescript to the latest
  - prompt: fetch the next 15 results
  - prompt: upgrade lodash to the next version
  - prompt: upgrade the plan next month
  - prompt: in Next 15, how do I read cookies?
  - command: npm install next-themes
  - prompt: upgrade to the latest next-auth
