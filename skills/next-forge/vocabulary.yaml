promptSignals:
  phrases: [repo/next-config, repo/design-system, repo/feature-flags, repo/observability, repo/collaboration,
    repo/internationalization, repo/notifications, repo/payments, repo/security, repo/webhooks, repo/rate-limit,
    repo/seo, repo/cms, forge template, forge monorepo, turborepo saas starter, turborepo saas template,
    monorepo saas starter, saas monorepo template]
  allOf: [[keys.ts, env], [saas, turborepo, starter], [saas, monorepo, boilerplate], [apps/app, apps/web, apps/api]]
  anyOf: [package, clerk, prisma, stripe, template, variable]
  noneOf: [electron forge, laravel forge, node-forge, conda-forge, minecraft, create-t3-turbo]
retrieval:
  aliases: [next forge, nextforge, turborepo saas template]
  entities: [keys.ts, env.ts, SKIP_ENV_VALIDATION, NEXT_PUBLIC_APP_URL, NEXT_PUBLIC_WEB_URL, BASEHUB_TOKEN, RESEND_TOKEN, ARCJET_KEY, bump-ui, bump-deps]
  intents:
    - start a SaaS from the next-forge template
    - find which app or package owns a feature
    - add a validated variable to keys.ts
    - run the template with few services configured
    - migrate the shared database package
    - pull in template updates
    - deploy app, web and api
    - swap or remove a bundled provider
  examples:
    - scaffold a production grade saas monorepo with auth, billing and a marketing site
    - turborepo starter that already has clerk, prisma and stripe
    - boot the saas template without signing up for every vendor
    - which keys does the starter need at minimum
    - where do i declare a new secret so keys.ts validates it
    - the app's env.ts doesn't see the key i added to the package
    - blank values copied from the example env fail validation
    - stripe from the payments package is possibly undefined
    - rip basehub out of the template
    - remove liveblocks and knock from the starter
    - swap clerk for better auth in the auth package of the template
    - replace prisma with drizzle in the template's database package
    - does this page belong in apps/app or apps/web
    - where do inbound webhooks go, apps/api or apps/app
    - deploy the app, web and api workspaces as three projects
    - marketing site links point to localhost:3000 after deploying the starter
    - merge the latest boilerplate release into my customised copy
    - template update overwrote my changes
    - refresh all the components in the design system package
    - bump-ui wiped my button styles
    - root migrate script can't find DATABASE_URL in packages/database
    - dev fails because mintlify isn't installed
    - api workspace dev script needs the stripe cli
    - use pnpm with the starter and not bun
    - add another app to the saas template that shares its packages
    - turn off arcjet in the security package
    - change the nosecone headers in the template
    - what runs on ports 3000 to 3005 in this starter
    - skip the keys validation for a ci build of the template
    - drop storybook and the docs app from the boilerplate
    - init a next-forge project
    - explain the next-forge layout
    - upgrade next-forge from 5 to 6
    - next-forge on vercel root directory
    - add a package to next-forge
    - next-forge i18n setup
    - self host next-forge in docker
    - next-forge cron jobs
    - add a feature flag the next-forge way
    - next-forge email templates preview
    - Invalid environment variables in packages/payments/keys.ts
    - 'Module not found: Can''t resolve ''@repo/design-system/components/ui/button'''
    - Cannot find module './generated/client' in @repo/database
    - 'mintlify: command not found'
    - next-forge update says You are already on the latest version!
  counterExamples:
    - add a pricing section to the saas landing page
    - fix the typo in apps/web
    - rename the keys of this object
    - add a column to the users table
    - make an email template for receipts
    - what is the next step
    - forge a test jwt for the unit test
    - clone the repo and install
    - update the design of the settings page
    - add a starter plan to the price table
    - remove unused boilerplate comments
    - bump the package version
  relatedSkills: [turborepo, nextjs, env-vars, auth, payments, shadcn]
