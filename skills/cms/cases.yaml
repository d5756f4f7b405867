packages: [next@16, react, next-sanity@13]
triggers:
  - read: sanity.config.ts
  - read: src/sanity/lib/live.ts
  - read: app/api/draft-mode/enable/route.ts
  - { write: lib/entries.ts, content: "import { createClient } from 'contentful'" }
  - { write: lib/posts.ts, content: 'const { data } = await sanityFetch({ query })' }
  - command: npx sanity@latest typegen generate
  - prompt: load the team page from contentful
  - prompt: we need a headless cms for the docs
  - { write: src/body.tsx, content: "return documentToReactComponents(entry.fields.body)" }
  - { write: src/query.ts, content: "const q = `*[_type == \"page\"][0]`" }
  - command: npm create sanity@latest
  - { prompt: preview mode shows nothing, packages: [next@16, next-sanity] }
misses:
  - { read: sanity.config.ts, packages: [sanity] }
  - { read: app/api/revalidate/route.ts, packages: [next@16, react] }
  - read: content/hello.mdx
  - { write: lib/llm.ts, content: "import Groq from 'groq-sdk'" }
  - prompt: largest contentful paint is four seconds
  - prompt: start with sanity checks on the parser
  - { write: src/shape.ts, content: "if (node._type === \"page\") draw()" }
