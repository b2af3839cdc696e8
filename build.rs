fn main() {
    // `sqlx::migrate!` embeds the folder, but cannot tell cargo that a file was added to it.
    println!("cargo::rerun-if-changed=migrations");
}
