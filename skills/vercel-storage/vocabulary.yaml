promptSignals:
  phrases: [blob storage, blob store, private blob, edge config, global config store, object storage, file storage,
    client upload, store uploaded files, store uploaded images, store user uploads, store the uploads,
    upload large files, large file upload, uploaded files disappear, presigned url, neon postgres, neon database,
    neon serverless, neon driver, upstash, key value store, kv store, serverless postgres, serverless database,
    which database, need a database, provision a database, add a postgres database, addRandomSuffix, allowOverwrite,
    onUploadCompleted, BLOB_STORE_ID, KV_REST_API_URL, blob already exists, no blob credentials, multipart upload,
    database branch, branch database, onBeforeGenerateToken, cacheControlMaxAge, neon query, neon db, neon table,
    neon branch, neon pool, drizzle on neon, drizzle with neon, prisma on neon, prisma with neon]
  allOf: [[upload, blob], [upload, store], [upload, storage], [upload, 4.5], [neon, connect], [neon, driver], [neon, query], [neon, sql],
    [neon, drizzle], [neon, prisma], [neon, vercel],
    [redis, vercel], [postgres, vercel], [database, vercel],
    [upload, vercel],
    [add, file upload]]
  anyOf: [neon, file, image, avatar, pdf, video, private, persist, add, set up,
    fail, error,
    vercel]
  noneOf: [azure, s3, r2, cloudinary, uploadthing, supabase storage, firebase, localstorage, local storage, indexeddb, git blob]
excerpts:
  - topic: blob
    heading: A link that expires
    phrases: [presignUrl, issueSignedToken, presigned url, signed url, signed link, link that expires, expiring link]
    allOf: [[link, private, minutes], [link, private, hour]]
  - topic: blob
    heading: Everything under a prefix
    phrases: [list blobs, list all blobs, list the blobs, under a prefix]
    allOf: [[blob, everything under], [blob, list, folder]]
  - topic: databases
    heading: Postgres with Neon's driver
    phrases: [neon driver, neon serverless]
    allOf: [[neon, query], [neon, transaction], [neon, driver]]
  - topic: databases
    heading: Redis with Upstash's client
    phrases: [upstash]
  - topic: databases
    heading: Global Config
    phrases: [global config, edge config]
  - topic: migrating
    heading: Older packages and versions
    phrases: [vercel kv, vercel postgres]
  - topic: client-uploads
    phrases: [client upload, handleUpload, onBeforeGenerateToken, onUploadCompleted]
    allOf: [[upload, from the browser]]
retrieval:
  aliases: [vercel blob, edge config, global config, vercel kv, vercel postgres, neon, upstash]
  entities: [handleUpload, onBeforeGenerateToken, onUploadCompleted, addRandomSuffix, allowOverwrite, presignUrl, issueSignedToken,
    putImage, ttlDays, cacheControlMaxAge, BLOB_READ_WRITE_TOKEN, BLOB_STORE_ID, EDGE_CONFIG, GLOBAL_CONFIG, KV_REST_API_URL, POSTGRES_URL]
  intents:
    - store uploaded files
    - upload large files from the browser
    - serve private files to their owners
    - choose a database for a deployed app
    - connect to serverless Postgres
    - keep counters and sessions in Redis
    - read settings that change without a deploy
    - migrate off Vercel KV or Vercel Postgres
    - expire or delete stored files
  examples:
    - let users upload a profile photo and keep it somewhere permanent
    - where should the generated pdfs be stored
    - files saved to public/uploads vanish after each deploy
    - uploading a 200mb video fails, small ones work
    - send attachments straight from the browser to storage
    - contracts should only be downloadable by their owner
    - give out a download link that expires in ten minutes
    - replaced the logo at the same path and the old one still shows
    - two people uploading photo.jpg collide
    - delete the stored file when its post is removed
    - list everything under a user's folder in the store
    - exports should be purged from storage after a week
    - resize images to webp before storing them
    - upload finished callback never fires on localhost
    - restrict uploads to images under 10mb
    - this app needs a postgres database that works serverless
    - sqlite file resets on every deployment, what should hold the data
    - pick a database for this project
    - hook drizzle up to neon
    - run a transaction over the http postgres driver
    - too many postgres connections from the functions
    - shared view counter that persists between invocations
    - keep sessions in redis with an expiry
    - leaderboard in a sorted set
    - redis get returns an object and JSON.parse throws
    - maintenance switch i can flip without redeploying, read on every request
    - low latency lookup table of tenants read from middleware
    - write to the config store from an admin page
    - persist form submissions, we have no datastore yet
    - host user submitted audio clips and get a url back
    - two writers overwrite each other's json file in the bucket
    - create a private blob store
    - migrate from @vercel/kv
    - what replaces vercel postgres
    - rename edge config to global config
    - vercel blob multipart with a progress bar
    - connect upstash to the project
    - blob or postgres for these attachments
    - No blob credentials found
    - 'Vercel Blob: Access denied, please provide a valid token for this resource'
    - Failed to retrieve the client token
    - onUploadCompleted provided but no callbackUrl could be determined
    - '@vercel/global-config: No connection string provided'
    - '[Upstash Redis] Unable to find environment variable: UPSTASH_REDIS_REST_URL'
    - The requested blob does not exist
  counterExamples:
    - save the theme in local storage
    - create a blob and trigger a csv download in the browser
    - add an animated blob behind the hero
    - make the heading neon green
    - style the upload button
    - add a zustand store for the cart
    - add an index on the email column
    - write a sql query for monthly revenue
    - move the constants to a global config file
    - handle the edge case in the config parser
    - add a store locator page
    - rename this file
    - seed the database with test users
  relatedSkills: [marketplace, env-vars, runtime-cache, vercel-functions]
