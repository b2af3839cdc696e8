-- A stored post was Markdown, and becomes typed spans. The Rust in src/store/migrations/ converts each one.

-- That asks what each post quotes, and drops this index when it is done.
CREATE INDEX quotes_by_post ON quotes (post);
