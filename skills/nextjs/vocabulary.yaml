promptSignals:
  phrases:
    - app router
    - pages router
    - server action
    - server component
    - client component
    - cache components
    - cacheComponents
    - use cache directive
    - use client directive
    - use server directive
    - partial prerendering
    - partial prefetching
    - incremental static regeneration
    - isr
    - ppr
    - rsc payload
    - revalidatePath
    - revalidateTag
    - updateTag
    - cacheLife
    - cacheTag
    - unstable_cache
    - generateStaticParams
    - generateMetadata
    - getServerSideProps
    - getStaticProps
    - useSearchParams
    - searchParams
    - parallel route
    - intercepting route
    - route group
    - dynamic route
    - nested layout
    - hydration error
    - hydration mismatch
    - hydration failed
    - dynamic server usage
    - error occurred prerendering
    - should be awaited
    - NextRouter was not mounted
    - next/image
    - next/font
    - next/navigation
    - next/headers
    - next/dynamic
    - remotePatterns
    - loading.tsx
    - error.tsx
    - not-found.tsx
    - hydration
    - metadataBase
    - next/link
    - next/router
    - next/script
    - next/cache
    - route handler
    - route segment
    - segment config
    - catch-all route
    - back navigation
    - client side navigation
    - soft navigation
    - shallow routing
    - not-found page
    - file-based metadata
    - metadata api
    - dynamic metadata
    - tag invalidation
    - force-dynamic
    - force-static
    - serverExternalPackages
    - transpilePackages
    - outputFileTracingIncludes
    - output file tracing
    - getStaticPaths
    - appDir
    - useRouter
    - usePathname
    - typed routes
    - export const revalidate
    - revalidate the page
    - generate a sitemap
    - custom 404
    - on-demand revalidation
    - cache revalidation
    - time-based revalidation
    - tag revalidation
    - robots.ts
    - global-error.tsx
    - router.refresh
    - draftMode
    - useActionState
    - NEXT_REDIRECT
    - bodySizeLimit
    - generateViewport
    - generateSitemaps
    - useSelectedLayoutSegment
    - useLinkStatus
    - useFormStatus
    - getInitialProps
    - staleTimes
    - dynamicParams
    - NEXT_RUNTIME
    - revalidate path
    - revalidate tag
    - optimizePackageImports
    - next/form
    - metadata export
    - json-ld
  allOf:
    - [params, promise]
    - [cookies, await]
    - [page, revalidate]
    - [page, stale]
    - [route, handler]
    - [static, dynamic]
    - [suspense, boundary]
    - [sitemap, generate]
    - [metadata, page]
    - [window, not defined]
    - [root layout, metadata]
    - [root layout, provider]
    - [root layout, html]
    - [404 page, custom]
    - [404 page, add]
    - [intercepting, route]
    - [metadata, merge]
    - [metadata, merging]
    - [metadata, title]
  anyOf: [layout, route, prerender, build, cache, render, slug, seo, streaming, server, add, page]
  noneOf: [nuxt, sveltekit, remix, angular, django, rails, laravel, blazor, expo router, tanstack start]
excerpts:
  - topic: routing
    heading: Sitemap and robots
    phrases: [sitemap, robots, generateSitemaps, metadataBase]
  - topic: routing
    heading: Errors
    phrases: [error.tsx, error page]
  - topic: client-components
    heading: Hydration mismatches
    phrases: [hydration mismatch, hydration error, hydration warning, hydration failed, window is not defined]
  - topic: configuration
    heading: Images
    phrases: [next/image, remotePatterns, localPatterns, image optimization, image optimisation]
  - topic: configuration
    heading: Output
    phrases: [standalone output, output standalone, static export, output export, outputFileTracingRoot]
  - topic: server-actions
    heading: Limits
    phrases: [bodySizeLimit, allowedOrigins]
    allOf: [[server action, mb, limit], [server action, body size]]
  - topic: caching
    heading: Invalidating
    phrases: [on demand revalidation]
    allOf: [[webhook, cache tag], [webhook, revalidateTag], [updateTag, revalidateTag]]
retrieval:
  aliases: [next app router, react server components, rsc]
  entities: [cookies, headers, draftMode, params, searchParams, PageProps, RouteContext, Suspense, notFound, redirect, useActionState, force-dynamic, NEXT_REDIRECT, metadataBase, bodySizeLimit, serverExternalPackages, standalone, instant, ensureStatic]
  intents:
    - add a route with its own layout
    - fetch data on the server
    - submit a form to the server
    - refresh cached pages after a write
    - prerender dynamic pages at build time
    - stream slow sections behind a fallback
    - split server and client code
    - set titles, canonical urls and a sitemap
    - fix a prerender or hydration failure
    - upgrade to a new major version
    - move from pages to app
  examples:
    - the list still shows the old items after i submit the form until i hard refresh
    - product pages never pick up price changes in prod but dev is fine
    - prerender every blog post at build time and render new slugs on demand
    - regenerate the pricing page once an hour
    - show a skeleton while the slow dashboard widgets stream in
    - each article needs its own title and description for seo
    - generate a sitemap and robots file from the posts table
    - open the photo in a modal but keep a shareable url that loads the full page
    - marketing pages and the dashboard should have different layouts without changing urls
    - keep the sidebar mounted while navigating between settings pages
    - return a real 404 when the slug does not exist
    - catch render errors in this segment and show a retry button
    - read the theme cookie on the server before rendering
    - params.id is undefined since the upgrade
    - move this fetch out of useEffect and onto the server
    - handle the contact form on the server without an api endpoint
    - show field validation errors returned from the action
    - redirect after saving gets swallowed by my try catch
    - why is this route dynamic when i wanted it static
    - the build tries to hit my database while prerendering
    - cache this query across requests and bust it when an admin edits
    - make the shell static and only the cart per user
    - put filters and pagination in the query string and read them server side
    - window is not defined when i import the map library
    - load the chart only in the browser, no ssr
    - where do i put a context provider when the layout runs on the server
    - remote images from our bucket are rejected by the image component
    - hero image is hurting lcp, preload it with the right sizes
    - self host a google font without layout shift
    - migrate the pages directory to the app directory
    - upgrade us from 14 to 16 and fix the breaking changes
    - add a GET endpoint with a dynamic segment under app/api
    - build a standalone output for the docker image
    - export the site as static html
    - navigation feels slow, links are not prefetching
    - uploads through the form action fail above 1mb
    - server rendered date differs from the client and react complains
    - cannot pass an onClick function as a prop from the server
    - add a catch-all segment for the docs
    - render mdx files as routes
    - the lint script stopped working after the major bump
    - Next.js encountered uncached data during prerendering or a navigation
    - Cannot access request data in use cache
    - Failed to find Server Action
    - ssr false is not allowed with next/dynamic in Server Components
    - Only async functions are allowed to be exported in a use server file
    - error.tsx must be a Client Component. Add the use client directive
  counterExamples:
    - change the heading on the about page
    - make the layout two columns on desktop
    - what should we work on next
    - add a next button to the carousel
    - fix the typo on the pricing page
    - center the form and make the submit button blue
    - rename this component and update its imports
    - add a link to the footer
    - swap the hero image for the new one
    - write a unit test for the slug helper
    - reword the error message on the signup form
    - sort the list by date
    - add a phone field to the contact form
    - the page has too much padding on mobile
  relatedSkills: [next-cache-components, routing-middleware, turbopack, runtime-cache, react-best-practices, vercel-functions]
