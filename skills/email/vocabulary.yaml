promptSignals:
  phrases: [transactional email, email template, send a welcome email, send a confirmation email, send a receipt email, order confirmation email, send an email when, send an email after, send emails from, email deliverability, going to spam, land in spam, landing in spam, end up in spam, dkim, dmarc, spf record, bounced email, email bounce, list unsubscribe, sending domain, inbound email, emails are not arriving, email never arrives, only send testing emails, digest email,
    email build, email export, email preview, email dev server,
    unsubscribe link, reply-to address]
  allOf: [[send, email], [sending, email], [email, spam], [email, outlook], [email, attachment], [contact form, email], [email, inbox]]
  anyOf: [welcome, receipt, newsletter, invite, confirmation, notification, gmail, delivered, reset, batch]
  noneOf: [sendgrid, mailgun, mailchimp, amazon ses, aws ses, mjml, git config, draft an email]
retrieval:
  aliases: [resend, react email, mailer, transactional mail]
  entities: [emails.send, batch.send, idempotencyKey, replyTo, scheduledAt, pixelBasedPreset, RESEND_API_KEY, webhooks.verify, email.bounced, segmentId, rate_limit_exceeded, invalid_from_address]
  intents:
    - send mail from a route or action
    - build an email template
    - preview templates locally
    - verify a sending domain
    - avoid duplicate sends
    - send to many recipients
    - attach a file
    - handle bounces and complaints
    - schedule a message
    - receive inbound mail
  examples:
    - email new users after they sign up
    - have the contact form send me the message
    - mail the buyer a receipt
    - send invites to teammates by email
    - email a password reset link
    - notify the author by mail when someone comments
    - attach the invoice pdf to the outgoing mail
    - send the newsletter to all subscribers
    - send a weekly summary to each user's inbox
    - schedule a reminder mail a day before the booking
    - our mail lands in the junk folder
    - send from our own domain instead of the test address
    - mail only reaches my own address and nobody else
    - the route returns 200 but no email shows up
    - emails go out locally but not once deployed
    - people get the same confirmation mail twice
    - stop mailing addresses that bounce
    - track whether the message was delivered and opened
    - add an unsubscribe header to marketing mail
    - replies should go to the support address
    - build a branded html email with our logo
    - the email layout breaks in outlook
    - images are missing in gmail
    - use tailwind classes in the mail template
    - preview the mail templates in a browser
    - render the email component to an html string
    - include a plain text version of the message
    - embed the logo inline in the mail
    - share a header and footer between all our emails
    - export the mail templates as html files
    - we hit the rate limit mailing 500 people in a loop
    - add waitlist signups to a mailing list
    - turn incoming mail into support tickets
    - which dns records do we need to send mail
    - mail a one time code to the user
    - tell the customer by email when the order ships
    - do not mail real customers from preview deployments
    - verify the delivery webhook signature
    - move the resend audiences code to segments
    - resend gives a 403 about the domain
    - Missing API key. Pass it to the constructor new Resend
    - Failed to render React component. Make sure to install @react-email/render
    - You can only send testing emails to your own email address
    - invalid_from_address
    - daily_quota_exceeded when sending
  counterExamples:
    - validate the email field with zod
    - add an email column to the users table
    - make the email input full width
    - show the user's email in the header
    - lowercase emails before saving
    - add a mailto link to the footer
    - change my git email
    - resend the request if it fails
    - write a regex for email addresses
    - mask emails in the admin table
    - update the support email on the about page
    - style the inbox list
    - put a unique index on email
  relatedSkills: [env-vars, marketplace, auth, payments]
