/** The site's public address, or '' if the build was given none. */
declare const PUBLIC_URL: string;
