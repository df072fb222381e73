import sharp from "sharp";

/** Makes a JPEG that differs for each number, with a place in its metadata. */
export async function picture(number, name = `IMG_${1000 + number}.jpg`, width = 320) {
  const hue = number * 47 % 360;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 3" width="${width}">
    <rect width="4" height="3" fill="hsl(${hue},70%,75%)"/>
    <circle cx="${1 + number % 5 / 2}" cy="1.2" r="${0.4 + number % 3 / 5}" fill="hsl(${
    hue + 150
  },70%,40%)"/>
    <path d="M0 3 ${number % 4} 1.8 4 3z" fill="hsl(${hue},60%,30%)"/></svg>`;
  const jpeg = await sharp(new TextEncoder().encode(svg)).withExif({
    IFD3: { GPSLatitudeRef: "N" },
  }).jpeg().toBuffer();
  return new File([jpeg], name, { type: "image/jpeg" });
}

/** Makes the form that uploads some files. */
export function upload(files, fields = {}, name = "pictures") {
  const form = new FormData();
  for (const field of Object.entries(fields)) form.append(...field);
  for (const file of files) form.append(name, file);
  return form;
}
