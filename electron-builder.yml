# `npm run package` builds from this, through scripts/package.ts, which chooses how a Mac app is signed.
appId: app.hostel.desktop
productName: hostel
artifactName: ${name}-${version}-${os}-${arch}.${ext}
publish: null
# The native modules are Node-API binaries, which Electron loads as they come.
npmRebuild: false

files:
  - out/{main,preload,renderer}/**
  - '!**/*.map'
  - '!**/node_modules/better-sqlite3/{build,deps,src}'
  - '!**/node_modules/better-sqlite3/prebuilds/!(${platform}-${arch}.node)'
  - '!**/node_modules/@napi-rs/canvas-!(${platform}-${arch}|${platform}-${arch}-gnu)'
  # Other builds of the same code and data, which the worker never loads.
  - '!**/node_modules/pdfjs-dist/{build,image_decoders,types,web,legacy/image_decoders,legacy/web}'
  - '!**/node_modules/tesseract.js-core/*.wasm.js'
  - '!**/node_modules/@tesseract.js-data/eng/4.0.0'
extraResources:
  - { from: build/hostel, to: bin/hostel }
  - { from: LICENSE, to: LICENSE }
  - { from: out/THIRD-PARTY-NOTICES.md, to: THIRD-PARTY-NOTICES.md }

mac:
  target:
    - { target: dmg, arch: arm64 }
    - { target: zip, arch: arm64 }
  category: public.app-category.finance
  hardenedRuntime: true
  entitlements: build/entitlements.plist
  entitlementsInherit: build/entitlements.plist
  # On Linux these come with the runtime's folder. A Mac bundle leaves them behind.
  extraResources:
    - { from: node_modules/electron/dist/LICENSE, to: LICENSE.electron.txt }
    - { from: node_modules/electron/dist/LICENSES.chromium.html, to: LICENSES.chromium.html }
  extendInfo:
    NSLocalNetworkUsageDescription: Only to reach a model or a server on your network that you have set up.
  # The Dock icon takes a drop only of these kinds. hostel becomes the default app for none of them.
  fileAssociations:
    - name: Statement or receipt
      ext:
        [pdf, csv, tsv, txt, xls, xlsx, ods, ofx, qfx, qbo, qif, xml, sta, mt940, png, jpg, jpeg, webp, heic]
      role: Viewer
      rank: Alternate

linux:
  target: [AppImage, tar.gz]
  category: Office;Finance
