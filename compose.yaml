services:
  deckhands:
    build: .
    restart: unless-stopped
    ports:
      - "8000:8000"
    volumes:
      - data:/data
    environment:
      DECKHANDS_PUBLIC_URL: ${DECKHANDS_PUBLIC_URL:?put the address that your friends will open in .env}
      DECKHANDS_TRUSTED_PROXY: ${DECKHANDS_TRUSTED_PROXY:-}
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

volumes:
  data:
