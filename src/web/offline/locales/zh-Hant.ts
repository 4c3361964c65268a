export default {
  oneDevice: '同機輪流',
  place: {
    title: '挑戰電腦或同機輪流的對局',
    device: '在這台裝置上',
    server: '在伺服器上',
    hints: {
      device: '新對局不需要網路，只保存在這個瀏覽器裡。',
      server: '新對局需要網路，可以在電視或其他裝置上繼續。',
    },
  },
  app: {
    install: '安裝 Parlour',
    byMenu: '想安裝的話，請在瀏覽器選單中找「安裝」或「加入主畫面」。',
    saving: { title: '正在打包遊戲…', about: '再等一下，沒有網路也能玩。' },
    ready: { title: '可以離線玩了', about: '所有遊戲都已存到這台裝置。' },
    failed: { title: '還不能離線玩', about: '瀏覽器沒能保存 Parlour，請重新載入再試一次。' },
    insecure: {
      title: '安裝需要 HTTPS 或 localhost',
      about: '在這個網址無法保存 Parlour 供離線使用，其他功能一切正常。',
    },
  },
  problems: {
    'workshop-offline': '工作坊需要連上伺服器。請連線後再試一次。',
    'friends-need-network': '邀請朋友需要伺服器，但目前連不上。請檢查連線，或改用同機輪流。',
    'no-such-table-here': '這場對局保存在開局時的瀏覽器裡，請在那裡開啟。',
    'weights-missing': '這個電腦對手第一次上場需要連線。恢復連線之前，由「普通」電腦代打。',
    'coach-missing': '教練第一次使用需要連線，之後離線也能用。',
    'bad-name': '這個名字不能用，請換一個。',
    'storage-full': '裝置空間不足，無法儲存對局。請清出一些空間再試一次。',
    'storage-blocked': '瀏覽器不允許 Parlour 儲存對局。請允許這個網址儲存網站資料後再試一次。',
    'storage-newer': '這些對局是由較新版的 Parlour 儲存的。請關閉其他分頁後重新載入。',
  },
};
