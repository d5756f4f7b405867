promptSignals:
  phrases: [add authentication, add auth, set up authentication, set up auth, setup auth, implement authentication,
    add login, user authentication, auth provider, social login, google login, github login, sign in with google,
    sign in with github, log in with google, login with google, magic link login, passwordless, passkey,
    protected route, require login, behind a login, only logged in users, only signed in users, unauthenticated users,
    role based access, login redirect loop, keep getting logged out, redirect_uri_mismatch, callback url mismatch,
    clerkmiddleware, createroutematcher, getserversession, auth_secret, untrustedhost, session token, session callback,
    oauth provider, oauth login, sso login, saml, forgot password flow, password reset flow, get logged out,
    stay logged in, session expires, ClerkProvider, SessionProvider, useSession, jwt callback, credentials provider]
  allOf: [[login, redirect], [login, session], [sign in, session], [protect, route], [oauth, callback], [login, sso],
    [admin, role], [login, loop], [sign in, preview], [login, preview], [login, fail], [sign in, fail]]
  anyOf: [user, signed in, logged in, auth, cookie, logout, dashboard]
  noneOf: [sign in with vercel, login with vercel, log in with vercel, vercel login, vercel authentication, deployment protection, better auth, supabase auth, firebase auth, lucia, cognito, basic auth, npm login, store clerk]
excerpts:
  - topic: clerk
    heading: Webhooks
    phrases: [clerk webhook]
    allOf: [[clerk, verifyWebhook]]
  - topic: descope
    phrases: [descope]
retrieval:
  aliases: [authentication, login, sign in, user sessions]
  entities: [clerkMiddleware, ClerkProvider, currentUser, auth.protect, Auth0Client, getSession, authMiddleware, NextAuth, AUTH_SECRET, AUTH_REDIRECT_PROXY_URL, APP_BASE_URL, verifyWebhook]
  intents:
    - add sign in and sign up
    - protect pages and routes
    - read the current user on the server
    - restrict by role or organisation
    - add a social provider
    - fix a login redirect loop
    - make login work on previews
    - sync users to a database
    - upgrade an auth sdk
  examples:
    - people need accounts for this app
    - let users sign in with their google account
    - only members should see the dashboard
    - send anonymous visitors to the login page
    - get the logged in user in a server component
    - anyone can call this action without being signed in
    - restrict the admin area to admins
    - return 401 from the api when there is no session
    - add a sign out button that ends the session
    - show the avatar when signed in and a login link otherwise
    - login keeps bouncing back to the login page
    - the session is null on the server but fine in the client
    - users are signed out on every refresh
    - oauth works locally but not on preview urls
    - after signing in go back to the page they wanted
    - put the user id and role on the session
    - create a database row when someone signs up
    - support organisations with invites and roles
    - enterprise customers want single sign on
    - add two factor to sign in
    - sign in with an emailed link
    - email and password login with sessions
    - the access token expires and never refreshes
    - call our backend with the user's token
    - make the landing page public and everything else private
    - the webhook route gets redirected to sign in
    - one tenant can see another tenant's pages when logged in
    - is a check in the layout enough to protect these pages
    - sign in redirects to localhost in production
    - how long does a session last and how do i extend it
    - gate the course pages to signed in students
    - pick a login solution for this saas
    - require a permission before deleting a project
    - upgrade clerk to the latest major
    - move from next-auth 4 to 5
    - auth0 login route is a 404 after upgrading
    - embed the descope flow on the login page
    - keep clerk users in sync with postgres
    - set up a database adapter for auth.js
    - rename the auth middleware to proxy
    - auth() was called but Clerk can't detect usage of clerkMiddleware()
    - SignedIn is not available in @clerk/nextjs Core 3
    - The state parameter is invalid
    - 'UntrustedHost: Host must be trusted'
    - 'MissingSecret: Please define a secret'
    - Signing in with credentials only supported if JWT strategy is enabled
  counterExamples:
    - center the login form
    - change the sign in button colour
    - show the author under each post
    - add a show password toggle
    - fix the typo on the signup page
    - add an aria role to the menu
    - keep the draft in session storage
    - list the users in a table
    - git says authentication failed
    - make this method protected
    - add a design token for spacing
    - translate the login labels
    - add a callback prop
  relatedSkills: [nextjs, routing-middleware, sign-in-with-vercel, env-vars, marketplace]
